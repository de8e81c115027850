/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "canvas/ansi.h"

static void add_style(const Canvas *canvas, Style style, Text *text)
{
    text_add(text, style.bold ? "\033[0;1" : "\033[0");
    if (!canvas->color && style.inverse)
        text_add(text, ";7");
    if (canvas->color && style.ink != COLOR_PLAIN)
        text_printf(text, ";38;5;%d", color_of_256(style.ink));
    if (canvas->color && style.paper != COLOR_PLAIN)
        text_printf(text, ";48;5;%d", color_of_256(style.paper));
    text_add(text, "m");
}

static bool is_blank(const Cell *cell)
{
    return cell->glyph == ' ' && cell->style.paper == COLOR_PLAIN && !cell->style.inverse;
}

static void add_row(const Canvas *canvas, int y, Text *text)
{
    int width = canvas->width;
    while (width > 0 && is_blank(canvas_at(canvas, width - 1, y)))
        width--;
    text_printf(text, "\033[%dH\033[K", y + 1);
    Style style = PLAIN;
    for (int x = 0; x < width; x++) {
        const Cell *cell = canvas_at(canvas, x, y);
        if (!style_equals(style, cell->style))
            add_style(canvas, style = cell->style, text);
        canvas_write_cell(canvas, cell, text);
    }
    if (!style_equals(style, PLAIN))
        add_style(canvas, PLAIN, text);
}

void canvas_write_ansi(const Canvas *canvas, const Canvas *shown, Text *text)
{
    for (int y = 0; y < canvas->height; y++)
        if (!shown || !canvas_rows_equal(canvas, shown, y))
            add_row(canvas, y, text);
}
