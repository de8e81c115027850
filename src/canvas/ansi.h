/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A canvas as the escape sequences that draw it on a terminal of 256 colours. */
#pragma once

#include "canvas/canvas.h"

/* Draws it from the top left corner. `shown` is nullptr, or a canvas of the same size that the
 * terminal shows already; then only the rows that differ are written. */
void canvas_write_ansi(const Canvas *canvas, const Canvas *shown, Text *text);
