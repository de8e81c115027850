/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fine drawing, in the dots of braille patterns. All the dots of a cell have one style. */
#pragma once

#include "canvas/canvas.h"

enum { BRAILLE_ACROSS = 2, BRAILLE_DOWN = 4 };

static inline bool canvas_has_braille(const Canvas *canvas)
{
    return !canvas->ascii && !canvas->console;
}

/* Whether a glyph is a pattern with this dot. The dot may be counted from any cell's corner. */
bool braille_has(wchar_t glyph, Point dot);
bool braille_is_pattern(wchar_t glyph);

/* Dots are counted from the canvas's corner. */
void braille_set(Canvas *canvas, Point dot, Style style);
void braille_clear(Canvas *canvas, Point dot);
