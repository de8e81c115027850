/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "canvas/svg_shapes.h"

enum { WIDTH = SVG_CELL_WIDTH, HEIGHT = SVG_CELL_HEIGHT };

typedef enum { ARM_NONE = '0', ARM_LIGHT, ARM_HEAVY, ARM_DOUBLE } Arm;

/* From U+2500 on: the arms that go left, right, up and down from the middle of the cell. */
static const char box_arms[][5] = {
    "1100", "2200", "0011", "0022", "1100", "2200", "0011", "0022", "1100", "2200", "0011", "0022",
    "0101", "0201", "0102", "0202", "1001", "2001", "1002", "2002", "0110", "0210", "0120", "0220",
    "1010", "2010", "1020", "2020", "0111", "0211", "0121", "0112", "0122", "0221", "0212", "0222",
    "1011", "2011", "1021", "1012", "1022", "2021", "2012", "2022", "1101", "2101", "1201", "2201",
    "1102", "2102", "1202", "2202", "1110", "2110", "1210", "2210", "1120", "2120", "1220", "2220",
    "1111", "2111", "1211", "2211", "1121", "1112", "1122", "2121", "1221", "2112", "1212", "2221",
    "2212", "2122", "1222", "2222", "1100", "2200", "0011", "0022", "3300", "0033", "0301", "0103",
    "0303", "3001", "1003", "3003", "0310", "0130", "0330", "3010", "1030", "3030", "0311", "0133",
    "0333", "3011", "1033", "3033", "3301", "1103", "3303", "3310", "1130", "3330", "3311", "1133",
    "3333", "0101", "1001", "1010", "0110", "0000", "0000", "0000", "1000", "0010", "0100", "0001",
    "2000", "0020", "0200", "0002", "1200", "0012", "2100", "0021"};

static void add_stroke(Text *text, const char *color, double width, bool dashed)
{
    text_printf(text, "\" fill=\"none\" stroke=\"%s\" stroke-width=\"%g\"%s/>\n", color, width,
                dashed ? " stroke-dasharray=\"3\"" : "");
}

static void add_arms(Text *text, Point middle, wchar_t glyph, Arm weight, const char *color)
{
    static const Point ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const size_t length_before = text->length;
    bool any = false;
    text_add(text, "<path d=\"");
    for (int i = 0; i < 4; i++) {
        const Point way = ways[i];
        if (box_arms[glyph - L'─'][i] != (char)weight)
            continue;
        any = true;
        /* Each starts a little behind the middle, to fill the corner. */
        const int behind = weight == ARM_HEAVY ? 2 : 1;
        for (int aside = weight == ARM_DOUBLE ? -3 : 0; aside <= (weight == ARM_DOUBLE ? 3 : 0);
             aside += 6)
            text_printf(text, "M%d %dl%d %d", middle.x - way.x * behind + way.y * aside,
                        middle.y - way.y * behind + way.x * aside, way.x * (WIDTH / 2 + behind),
                        way.y * (HEIGHT / 2 + behind));
    }
    add_stroke(text, color, weight == ARM_HEAVY ? 4 : 2,
               (glyph >= L'┄' && glyph <= L'┋') || (glyph >= L'╌' && glyph <= L'╏'));
    if (!any)
        text_truncate(text, length_before);
}

static void add_line(Text *text, Point corner, wchar_t glyph, const char *color)
{
    const Point middle = {corner.x + WIDTH / 2, corner.y + HEIGHT / 2};
    if (glyph >= L'╭' && glyph <= L'╰') {
        const char *arms = box_arms[glyph - L'─'];
        text_printf(text, "<path d=\"M%d %dQ%d %d %d %d",
                    corner.x + (arms[0] == ARM_NONE ? WIDTH : 0), middle.y, middle.x, middle.y,
                    middle.x, corner.y + (arms[2] == ARM_NONE ? HEIGHT : 0));
        add_stroke(text, color, 2, false);
    } else if (glyph >= L'╱' && glyph <= L'╳') {
        text_add(text, "<path d=\"");
        if (glyph != L'╲')
            text_printf(text, "M%d %dl%d %d", corner.x, corner.y + HEIGHT, WIDTH, -HEIGHT);
        if (glyph != L'╱')
            text_printf(text, "M%d %dl%d %d", corner.x, corner.y, WIDTH, HEIGHT);
        add_stroke(text, color, 2, false);
    } else {
        for (Arm weight = ARM_LIGHT; weight <= ARM_DOUBLE; weight++)
            add_arms(text, middle, glyph, weight, color);
    }
}

/* `part` is in eighths of the cell. */
static void add_part(Text *text, Point corner, Rect part)
{
    text_printf(text, "M%g %dh%gv%dh%gz", corner.x + part.x * WIDTH / 8.0,
                corner.y + part.y * HEIGHT / 8, part.width * WIDTH / 8.0, part.height * HEIGHT / 8,
                -part.width * WIDTH / 8.0);
}

static Rect block_part(wchar_t glyph)
{
    if (glyph >= L'▁' && glyph <= L'█')
        return (Rect){0, (int)(L'█' - glyph), 8, (int)(glyph - L'▀')};
    if (glyph >= L'▉' && glyph <= L'▏')
        return (Rect){0, 0, (int)(L'▐' - glyph), 8};
    switch (glyph) {
    case L'▀':
        return (Rect){0, 0, 8, 4};
    case L'▐':
        return (Rect){4, 0, 4, 8};
    case L'▔':
        return (Rect){0, 0, 8, 1};
    case L'▕':
        return (Rect){7, 0, 1, 8};
    default:
        return (Rect){0, 0, 8, 8};
    }
}

static void add_block(Text *text, Point corner, wchar_t glyph, const char *color)
{
    /* From U+2596 on: a bit for each quarter, in reading order. */
    static const unsigned char quarters[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    text_add(text, "<path d=\"");
    if (glyph < L'▖')
        add_part(text, corner, block_part(glyph));
    for (int i = 0; i < 4 && glyph >= L'▖'; i++)
        if (quarters[glyph - L'▖'] >> i & 1)
            add_part(text, corner, (Rect){i % 2 * 4, i / 2 * 4, 4, 4});
    text_printf(text, "\" fill=\"%s\" shape-rendering=\"crispEdges\"", color);
    if (glyph >= L'░' && glyph <= L'▓')
        text_printf(text, " opacity=\"%g\"", (glyph - L'▐') / 4.0);
    text_add(text, "/>\n");
}

static void add_dots(Text *text, Point corner, wchar_t glyph, const char *color)
{
    enum { PITCH = WIDTH / BRAILLE_ACROSS };
    text_add(text, "<path stroke-linecap=\"round\" d=\"");
    for (Point dot = {}; dot.y < BRAILLE_DOWN; dot.y++)
        for (dot.x = 0; dot.x < BRAILLE_ACROSS; dot.x++)
            if (braille_has(glyph, dot))
                text_printf(text, "M%d %dh0", corner.x + dot.x * PITCH + PITCH / 2,
                            corner.y + dot.y * PITCH + PITCH / 2);
    add_stroke(text, color, PITCH - 1, false);
}

void svg_add_shape(Text *text, Point cell, wchar_t glyph, const char *color)
{
    const Point corner = {cell.x * WIDTH, cell.y * HEIGHT};
    if (braille_is_pattern(glyph))
        add_dots(text, corner, glyph, color);
    else if (glyph < L'▀')
        add_line(text, corner, glyph, color);
    else
        add_block(text, corner, glyph, color);
}
