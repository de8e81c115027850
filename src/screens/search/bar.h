/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A horizontal bar, to an eighth of a column. */
#pragma once

#include "canvas/canvas.h"

/* Fills `share` of the row, and always a little. */
void bar_draw(Canvas *canvas, Rect row, double share, Color color);
