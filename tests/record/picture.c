/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "record/picture.h"

#include <math.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "canvas/braille.h"

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, BASELINE = 15, MARGIN = 10, DOT_SIZE = 3 };

constexpr double font_points = 12.4;

/* Lines are drawn, as terminals draw them, since a font's would not meet from cell to cell.
 * Each has its weight to the north, east, south and west. */
static const struct {
    wchar_t glyph;
    const char *arms;
} line_glyphs[] = {
    {L'─', "0101"}, {L'│', "1010"}, {L'┌', "0110"}, {L'┐', "0011"}, {L'└', "1100"}, {L'┘', "1001"},
    {L'├', "1110"}, {L'┤', "1011"}, {L'┬', "0111"}, {L'┴', "1101"}, {L'┼', "1111"}, {L'━', "0202"},
    {L'┃', "2020"}, {L'┏', "0220"}, {L'┓', "0022"}, {L'┗', "2200"}, {L'┛', "2002"}, {L'┯', "0212"},
    {L'┷', "1202"}, {L'┲', "0221"}, {L'┱', "0122"}, {L'┺', "2201"}, {L'┹', "2102"},
};

static void fill(gdImagePtr image, int x, int y, int width, int height, int color)
{
    if (width > 0 && height > 0)
        gdImageFilledRectangle(image, x, y, x + width - 1, y + height - 1, color);
}

static void draw_lines(gdImagePtr image, int x, int y, const char *arms, int color)
{
    const int middle_x = x + CELL_WIDTH / 2;
    const int middle_y = y + CELL_HEIGHT / 2;
    for (int side = 0; side < 4; side++) {
        const int thick = 2 * (arms[side] - '0') - 1;
        const int half = thick / 2;
        if (side % 2 == 0)
            fill(image, middle_x - half, side ? middle_y - half : y, thick,
                 CELL_HEIGHT / 2 + half + !side, color);
        else
            fill(image, side == 1 ? middle_x - half : x, middle_y - half,
                 CELL_WIDTH / 2 + half + (side == 3), thick, color);
    }
}

/* How far a point of a cell is from the middle of a curve or a diagonal. */
static double distance_to_stroke(wchar_t glyph, double x, double y)
{
    const double radius = CELL_WIDTH / 2.0;
    const double slope = hypot(CELL_WIDTH, CELL_HEIGHT);
    const double rising = fabs(x * CELL_HEIGHT + y * CELL_WIDTH) / slope;
    const double falling = fabs(x * CELL_HEIGHT - y * CELL_WIDTH) / slope;
    if (glyph >= L'╱')
        return glyph == L'╱' ? rising : glyph == L'╲' ? falling : fmin(rising, falling);
    x *= wcschr(L"╭╰", glyph) ? 1 : -1;
    y *= wcschr(L"╭╮", glyph) ? 1 : -1;
    return y > radius ? fabs(x) : fabs(hypot(x - radius, y - radius) - radius);
}

static void draw_stroke(gdImagePtr image, int x, int y, wchar_t glyph, int color)
{
    for (int down = 0; down < CELL_HEIGHT; down++)
        for (int across = 0; across < CELL_WIDTH; across++) {
            const double away =
                distance_to_stroke(glyph, across - CELL_WIDTH / 2.0, down - CELL_HEIGHT / 2.0);
            const int alpha = (int)(gdAlphaMax * fmin(1, fmax(0, away - 0.15)));
            gdImageSetPixel(image, x + across, y + down, alpha << 24 | color);
        }
}

static void draw_quarters(gdImagePtr image, int x, int y, wchar_t glyph, int color)
{
    static const wchar_t *const with_quarter[] = {L"▘▙▚▛▜", L"▝▛▜▞▟", L"▖▙▛▞▟", L"▗▙▚▜▟"};
    for (int i = 0; i < 4; i++)
        if (wcschr(with_quarter[i], glyph))
            fill(image, x + i % 2 * CELL_WIDTH / 2, y + i / 2 * CELL_HEIGHT / 2, CELL_WIDTH / 2,
                 CELL_HEIGHT / 2, color);
}

static void draw_braille(gdImagePtr image, int x, int y, wchar_t glyph, int color)
{
    for (Point dot = {}; dot.y < BRAILLE_DOWN; dot.y++)
        for (dot.x = 0; dot.x < BRAILLE_ACROSS; dot.x++)
            if (braille_has(glyph, dot))
                fill(image, x + 1 + dot.x * CELL_WIDTH / BRAILLE_ACROSS,
                     y + 1 + dot.y * CELL_HEIGHT / BRAILLE_DOWN, DOT_SIZE, DOT_SIZE, color);
}

static bool draw_shape(gdImagePtr image, int x, int y, wchar_t glyph, int color)
{
    for (size_t i = 0; i < COUNT_OF(line_glyphs); i++)
        if (line_glyphs[i].glyph == glyph) {
            draw_lines(image, x, y, line_glyphs[i].arms, color);
            return true;
        }
    if (glyph == L'▀' || glyph == L'▄')
        fill(image, x, glyph == L'▀' ? y : y + CELL_HEIGHT / 2, CELL_WIDTH, CELL_HEIGHT / 2, color);
    else if (glyph == L'═')
        for (int rail = -2; rail <= 2; rail += 4)
            fill(image, x, y + CELL_HEIGHT / 2 + rail, CELL_WIDTH, 1, color);
    else if (glyph >= L'╭' && glyph <= L'╳')
        draw_stroke(image, x, y, glyph, color);
    else if (glyph >= L'▖' && glyph <= L'▟')
        draw_quarters(image, x, y, glyph, color);
    else if (braille_is_pattern(glyph))
        draw_braille(image, x, y, glyph, color);
    else if (glyph == L'▐')
        fill(image, x + CELL_WIDTH / 2, y, CELL_WIDTH / 2, CELL_HEIGHT, color);
    else if (glyph >= L'█' && glyph <= L'▏')
        fill(image, x, y, CELL_WIDTH * (L'▏' + 1 - glyph) / 8, CELL_HEIGHT, color);
    else
        return glyph <= ' ';
    return true;
}

static int rgb_of(const Terminal *terminal, VTermColor color, int by_default)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&color) || VTERM_COLOR_IS_DEFAULT_BG(&color))
        return by_default;
    if (VTERM_COLOR_IS_INDEXED(&color) && color.indexed.idx >= 16) {
        /* xterm's palette, which libvterm only approximates. */
        static const int levels[] = {0, 95, 135, 175, 215, 255};
        const int cube = color.indexed.idx - 16;
        const int grey = 8 + 10 * (cube - 216);
        return cube >= 216 ? gdTrueColor(grey, grey, grey)
                           : gdTrueColor(levels[cube / 36], levels[cube / 6 % 6], levels[cube % 6]);
    }
    vterm_screen_convert_color_to_rgb(terminal->screen, &color);
    return gdTrueColor(color.rgb.red, color.rgb.green, color.rgb.blue);
}

gdImagePtr picture_of(const Terminal *terminal, bool light)
{
    const int background = light ? 0xFFFFFF : 0x16181D;
    const int foreground = light ? 0x202020 : 0xDCDFE4;
    gdImagePtr image = gdImageCreateTrueColor(terminal->width * CELL_WIDTH + 2 * MARGIN,
                                              terminal->height * CELL_HEIGHT + 2 * MARGIN);
    fill(image, 0, 0, gdImageSX(image), gdImageSY(image), background);
    gdFTUseFontConfig(1);
    for (int at = 0; at < terminal->width * terminal->height; at++) {
        const VTermPos place = {at / terminal->width, at % terminal->width};
        VTermScreenCell cell;
        vterm_screen_get_cell(terminal->screen, place, &cell);
        const int colors[] = {rgb_of(terminal, cell.fg, foreground),
                              rgb_of(terminal, cell.bg, background)};
        const int x = MARGIN + place.col * CELL_WIDTH;
        const int y = MARGIN + place.row * CELL_HEIGHT;
        fill(image, x, y, CELL_WIDTH, CELL_HEIGHT, colors[!cell.attrs.reverse]);
        if (draw_shape(image, x, y, (wchar_t)cell.chars[0], colors[cell.attrs.reverse]))
            continue;
        Text glyph = {};
        utf8_add(&glyph, (wchar_t)cell.chars[0]);
        gdImageStringFT(image, nullptr, colors[cell.attrs.reverse],
                        cell.attrs.bold ? "DejaVu Sans Mono:bold" : "DejaVu Sans Mono", font_points,
                        0, x, y + BASELINE, text_string(&glyph));
        text_free(&glyph);
    }
    return image;
}
