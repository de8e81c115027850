/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every line that has been tried, beside a small board. */
#pragma once

#include "app/screen.h"

/* It has no state. */
extern const Screen tree_screen;
