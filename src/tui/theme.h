/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Colour roles as ncurses attributes. */
#pragma once

#include <curses.h>

#include "canvas/canvas.h"

/* After ncurses has started. Returns whether the terminal has colours. */
bool theme_start(void);
void theme_apply(Style style, bool color, attr_t *attributes, short *pair);
