/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The glyphs for drawing boxes, blocks and dots, as SVG shapes. */
#pragma once

#include "canvas/braille.h"

enum { SVG_CELL_WIDTH = 12, SVG_CELL_HEIGHT = 24 };

static inline bool svg_is_shape(wchar_t glyph)
{
    return (glyph >= L'─' && glyph <= L'▟') || braille_is_pattern(glyph);
}

/* `color` is as SVG names one. */
void svg_add_shape(Text *text, Point cell, wchar_t glyph, const char *color);
