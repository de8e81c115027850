/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A canvas as a self-contained SVG, dark on white, for a slide or a handout. */
#pragma once

#include "canvas/canvas.h"

/* Words stay text, which can be searched and edited. Lines and blocks are drawn as shapes, so that
 * they join up in any font. */
void canvas_write_svg(const Canvas *canvas, const char *title, Text *text);
