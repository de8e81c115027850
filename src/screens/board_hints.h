/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys that matter on the board, as the game stands. */
#pragma once

#include "app/screen.h"

void board_add_hints(const void *state, const Frame *frame, Hints *hints);
