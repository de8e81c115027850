/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing to the terminal. */
#pragma once

#include "canvas/canvas.h"

/* Writes nothing if the canvas is the same as the last. */
void paint_canvas(const Canvas *canvas);
/* The next canvas is painted whole. */
void paint_forget(void);
/* For a control sequence that ncurses has no call for. */
void paint_send(const char *sequence);
