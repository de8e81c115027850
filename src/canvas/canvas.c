/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "canvas/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "canvas/glyph.h"

void canvas_reset(Canvas *canvas, int width, int height)
{
    const size_t count = (size_t)width * (size_t)height;
    if (!canvas->cells || width != canvas->width || height != canvas->height) {
        free(canvas->cells);
        canvas->cells = memory_new(count, sizeof(Cell));
    }
    for (size_t i = 0; i < count; i++)
        canvas->cells[i] = (Cell){.glyph = ' '};
    canvas->width = width;
    canvas->height = height;
    canvas->clip = (Rect){0, 0, width, height};
    canvas->hotspot_count = 0;
    canvas->caret = (Point){-1, -1};
    canvas->scroll_limit = 0;
    canvas->page_size = 1;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas->hotspots);
    *canvas = (Canvas){};
}

static Rect overlap(Rect a, Rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (Rect){x, y, min_int(a.x + a.width, b.x + b.width) - x,
                  min_int(a.y + a.height, b.y + b.height) - y};
}

static bool contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

Rect canvas_clip(Canvas *canvas, Rect rect)
{
    const Rect before = canvas->clip;
    canvas->clip = overlap(before, rect);
    return before;
}

static Cell *cell_at(const Canvas *canvas, int x, int y)
{
    return &canvas->cells[(size_t)y * (size_t)canvas->width + (size_t)x];
}

const Cell *canvas_at(const Canvas *canvas, int x, int y)
{
    static const Cell outside = {.glyph = ' '};
    return contains((Rect){0, 0, canvas->width, canvas->height}, x, y) ? cell_at(canvas, x, y)
                                                                       : &outside;
}

bool canvas_rows_equal(const Canvas *canvas, const Canvas *other, int y)
{
    const Cell *a = cell_at(canvas, 0, y);
    const Cell *b = cell_at(other, 0, y);
    for (int x = 0; x < canvas->width; x++)
        if (a[x].glyph != b[x].glyph || a[x].accent != b[x].accent ||
            !style_equals(a[x].style, b[x].style))
            return false;
    return true;
}

void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Style style)
{
    if (!contains(canvas->clip, x, y))
        return;
    Cell *cell = cell_at(canvas, x, y);
    /* Half a wide glyph cannot be shown. */
    if (cell->glyph == 0)
        cell[-1].glyph = ' ';
    if (canvas_at(canvas, x + 1, y)->glyph == 0)
        cell[1].glyph = ' ';
    *cell = (Cell){.glyph = glyph, .style = style};
}

void canvas_fill(Canvas *canvas, Rect rect, wchar_t glyph, Style style)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_put(canvas, x, y, glyph, style);
}

void canvas_pixel(Canvas *canvas, int x, int half_y, Color color)
{
    const Cell *cell = canvas_at(canvas, x, half_y / 2);
    Color halves[] = {cell->glyph == L'▀' ? cell->style.ink : cell->style.paper,
                      cell->glyph == L'▄' ? cell->style.ink : cell->style.paper};
    halves[half_y % 2 != 0] = color;
    /* The terminal's own background can only be paper. */
    const bool lower = halves[0] == COLOR_PLAIN;
    const wchar_t glyph = halves[0] == halves[1] ? L' ' : lower ? L'▄' : L'▀';
    canvas_put(canvas, x, half_y / 2, glyph,
               (Style){.ink = halves[lower], .paper = halves[!lower]});
}

static int put_character(Canvas *canvas, int x, int y, Style style, wchar_t character)
{
    const int columns = utf8_columns(character);
    if (columns == 0 && contains(canvas->clip, x - 1, y) && !canvas->ascii)
        cell_at(canvas, x - 1, y)->accent = character;
    for (int i = 0; i < abs(columns); i++)
        canvas_put(canvas, x + i, y, columns == 1 ? character : L'?', style);
    if (columns == 2 && !canvas->ascii && contains(canvas->clip, x, y) &&
        contains(canvas->clip, x + 1, y)) {
        cell_at(canvas, x, y)->glyph = character;
        cell_at(canvas, x + 1, y)->glyph = 0;
    }
    return x + abs(columns);
}

static int put_span(Canvas *canvas, int x, int y, Style style, const char *string, const char *end)
{
    while (string < end)
        x = put_character(canvas, x, y, style, utf8_next(&string));
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *string)
{
    return put_span(canvas, x, y, style, string, strchr(string, '\0'));
}

int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    Text text = {};
    va_list values;
    va_start(values, format);
    text_vprintf(&text, format, values);
    va_end(values);
    x = canvas_text(canvas, x, y, style, text_string(&text));
    text_free(&text);
    return x;
}

/* Where the string has to stop to fit `width`, or at a line end. */
static const char *fit(const char *string, int width)
{
    for (const char *next = string; *string && *string != '\n'; string = next) {
        width -= abs(utf8_columns(utf8_next(&next)));
        if (width < 0)
            break;
    }
    return string;
}

int canvas_text_within(Canvas *canvas, int x, int y, int width, Style style, const char *string)
{
    if (!*fit(string, width))
        return canvas_text(canvas, x, y, style, string);
    x = put_span(canvas, x, y, style, string, fit(string, width - 1));
    return canvas_text(canvas, x, y, style, "…");
}

int canvas_text_right(Canvas *canvas, int right, int y, Style style, const char *string)
{
    const int x = right - utf8_width(string);
    canvas_text(canvas, x, y, style, string);
    return x;
}

int canvas_paragraphs(Canvas *canvas, Rect rect, int skip, Style style, const char *string)
{
    int row = 0;
    for (; *string; row++) {
        const char *end = fit(string, max_int(rect.width, 2));
        const char *space = end;
        while (space > string && *space != ' ')
            space--;
        if (*end && *end != '\n' && space > string)
            end = space;
        if (row >= skip && row - skip < rect.height)
            put_span(canvas, rect.x, rect.y + row - skip, style, string, end);
        string = end + (*end == ' ' || *end == '\n');
    }
    return row;
}

int canvas_count_rows(int width, const char *string)
{
    return canvas_paragraphs(&(Canvas){}, (Rect){.width = width}, 0, PLAIN, string);
}

void canvas_hotspot(Canvas *canvas, Rect rect, Label command)
{
    canvas_gesture(canvas, rect, GESTURE_PRESS, command);
}

void canvas_gesture(Canvas *canvas, Rect rect, Gesture gesture, Label command)
{
    canvas->hotspots = memory_reserve(canvas->hotspots, &canvas->hotspot_capacity,
                                      canvas->hotspot_count + 1, sizeof(Hotspot));
    canvas->hotspots[canvas->hotspot_count++] =
        (Hotspot){overlap(rect, canvas->clip), gesture, command};
}

const char *canvas_command_at(const Canvas *canvas, Point at, Gesture gesture)
{
    for (size_t i = canvas->hotspot_count; i > 0; i--)
        if (canvas->hotspots[i - 1].gesture == gesture &&
            contains(canvas->hotspots[i - 1].rect, at.x, at.y))
            return canvas->hotspots[i - 1].command.text;
    return nullptr;
}

wchar_t canvas_glyph(const Canvas *canvas, const Cell *cell)
{
    return canvas->ascii     ? glyph_in_ascii(cell->glyph)
           : canvas->console ? glyph_on_console(cell->glyph)
                             : cell->glyph;
}

void canvas_write_cell(const Canvas *canvas, const Cell *cell, Text *text)
{
    if (cell->glyph)
        utf8_add(text, canvas_glyph(canvas, cell));
    if (cell->accent)
        utf8_add(text, cell->accent);
}

void canvas_write(const Canvas *canvas, Text *text)
{
    const size_t start = text->length;
    size_t end = start;
    for (int y = 0; y < canvas->height; y++) {
        int width = canvas->width;
        while (width > 0 && cell_at(canvas, width - 1, y)->glyph == ' ')
            width--;
        for (int x = 0; x < width; x++)
            canvas_write_cell(canvas, cell_at(canvas, x, y), text);
        if (text->length > start)
            text_add(text, "\n");
        if (width > 0)
            end = text->length;
    }
    text_truncate(text, end);
}
