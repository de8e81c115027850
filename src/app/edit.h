/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changing the puzzle itself. An edit goes on in a copy, and undo takes it back. */
#pragma once

#include "app/app.h"

/* Takes the puzzle over, and says what changed. */
void edit_adopt(App *app, Puzzle *changed, const char *what);
