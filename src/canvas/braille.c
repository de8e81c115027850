/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "canvas/braille.h"

enum { BLANK_PATTERN = 0x2800, ALL_DOTS = 0xFF };

static wchar_t bit_of(Point dot)
{
    static const wchar_t bits[BRAILLE_DOWN][BRAILLE_ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    return bits[dot.y % BRAILLE_DOWN][dot.x % BRAILLE_ACROSS];
}

bool braille_is_pattern(wchar_t glyph)
{
    return glyph >= BLANK_PATTERN && glyph <= BLANK_PATTERN + ALL_DOTS;
}

bool braille_has(wchar_t glyph, Point dot)
{
    return dot.x >= 0 && dot.y >= 0 && braille_is_pattern(glyph) && glyph & bit_of(dot);
}

void braille_set(Canvas *canvas, Point dot, Style style)
{
    const Point at = {dot.x / BRAILLE_ACROSS, dot.y / BRAILLE_DOWN};
    const wchar_t old = canvas_at(canvas, at.x, at.y)->glyph;
    if (dot.x >= 0 && dot.y >= 0)
        canvas_put(canvas, at.x, at.y,
                   (braille_is_pattern(old) ? old : BLANK_PATTERN) | bit_of(dot), style);
}

void braille_clear(Canvas *canvas, Point dot)
{
    const Point at = {dot.x / BRAILLE_ACROSS, dot.y / BRAILLE_DOWN};
    const Cell *cell = canvas_at(canvas, at.x, at.y);
    if (!braille_has(cell->glyph, dot))
        return;
    const wchar_t rest = cell->glyph ^ bit_of(dot);
    canvas_put(canvas, at.x, at.y, rest == BLANK_PATTERN ? ' ' : rest, cell->style);
}
