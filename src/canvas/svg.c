/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "canvas/svg.h"

#include "base/utf8.h"
#include "canvas/svg_shapes.h"

/* Monospaced fonts are three fifths as wide as their size. */
enum { FONT_SIZE = SVG_CELL_WIDTH * 5 / 3, BASELINE = 19, MARGIN = 12 };

static Label name_color(Color color, const char *plain)
{
    enum { CUBE_FIRST = 16, GREY_FIRST = 232 };
    static const unsigned levels[] = {0, 95, 135, 175, 215, 255};
    const int xterm = color_of_256(color);
    if (xterm < CUBE_FIRST)
        return label_printf("%s", plain);
    if (xterm >= GREY_FIRST)
        return label_printf("#%06x", (8 + 10 * (unsigned)(xterm - GREY_FIRST)) * 0x010101);
    const int cube = xterm - CUBE_FIRST;
    return label_printf("#%02x%02x%02x", levels[cube / 36], levels[cube / 6 % 6], levels[cube % 6]);
}

static void add_character(Text *text, wchar_t character)
{
    if (character == '&')
        text_add(text, "&amp;");
    else if (character == '<')
        text_add(text, "&lt;");
    else if (character == '>')
        text_add(text, "&gt;");
    else /* XML has no place for U+FFFE and U+FFFF either */
        utf8_add(text, utf8_columns(character) < 0 || (character | 1) == 0xFFFF ? '?' : character);
}

static void add_papers(const Canvas *canvas, int y, Text *text)
{
    for (int x = 0, end = 0; x < canvas->width; x = end) {
        const Color paper = canvas_at(canvas, x, y)->style.paper;
        while (end < canvas->width && canvas_at(canvas, end, y)->style.paper == paper)
            end++;
        if (paper != COLOR_PLAIN)
            text_printf(text,
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\" "
                        "shape-rendering=\"crispEdges\"/>\n",
                        x * SVG_CELL_WIDTH, y * SVG_CELL_HEIGHT, (end - x) * SVG_CELL_WIDTH,
                        SVG_CELL_HEIGHT, name_color(paper, "#fff").text);
    }
}

/* An arrow or a star may come from another font, and would push the rest of a run out of line. */
static bool is_symbol(wchar_t glyph)
{
    return glyph >= L'←' && glyph < 0x2C00;
}

/* A run of text is in one style, and has no two spaces in a row. */
static int end_of_run(const Canvas *canvas, int x, int y)
{
    const Cell *first = canvas_at(canvas, x, y);
    int end = x + 1;
    for (int at = end; at < canvas->width && at <= end + 1 && !is_symbol(first->glyph); at++) {
        const Cell *cell = canvas_at(canvas, at, y);
        if (cell->glyph == ' ')
            continue;
        if (is_symbol(cell->glyph) || cell->style.ink != first->style.ink ||
            cell->style.bold != first->style.bold)
            break;
        end = at + 1;
    }
    return end;
}

static void add_run(const Canvas *canvas, Rect run, Text *text)
{
    const Style style = canvas_at(canvas, run.x, run.y)->style;
    text_printf(text, "<text x=\"%d\" y=\"%d\" textLength=\"%d\" fill=\"%s\"%s>",
                run.x * SVG_CELL_WIDTH, run.y * SVG_CELL_HEIGHT + BASELINE,
                run.width * SVG_CELL_WIDTH, name_color(style.ink, "#111").text,
                style.bold ? " font-weight=\"bold\"" : "");
    for (int x = run.x; x < run.x + run.width; x++) {
        const Cell *cell = canvas_at(canvas, x, run.y);
        if (cell->glyph)
            add_character(text, cell->glyph);
        if (cell->accent)
            add_character(text, cell->accent);
    }
    text_add(text, "</text>\n");
}

static void add_inks(const Canvas *canvas, int y, Text *text)
{
    for (int x = 0, end; x < canvas->width; x = end) {
        const Cell *cell = canvas_at(canvas, x, y);
        end = x + 1;
        if (svg_is_shape(cell->glyph)) {
            svg_add_shape(text, (Point){x, y}, cell->glyph,
                          name_color(cell->style.ink, "#111").text);
        } else if (cell->glyph != ' ' && cell->glyph != 0) {
            end = end_of_run(canvas, x, y);
            add_run(canvas, (Rect){x, y, end - x, 1}, text);
        }
    }
}

void canvas_write_svg(const Canvas *canvas, const char *title, Text *text)
{
    const int width = canvas->width * SVG_CELL_WIDTH + 2 * MARGIN;
    const int height = canvas->height * SVG_CELL_HEIGHT + 2 * MARGIN;
    text_printf(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\">\n<title>",
                width, height, width, height);
    while (*title)
        add_character(text, utf8_next(&title));
    text_printf(text,
                "</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
                "<g transform=\"translate(%d %d)\" font-size=\"%d\" "
                "font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\">\n",
                MARGIN, MARGIN, FONT_SIZE);
    for (int y = 0; y < canvas->height; y++) {
        add_papers(canvas, y, text);
        add_inks(canvas, y, text);
    }
    text_add(text, "</g>\n</svg>\n");
}
