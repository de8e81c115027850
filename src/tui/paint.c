/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/paint.h"

#include <curses.h>

#include "tui/theme.h"

/* A terminal that knows these shows a frame all at once. Others ignore them. */
static const char frame_begins[] = "\033[?2026h";
static const char frame_ends[] = "\033[?2026l";

static Canvas shown_last; /* only its cells, caret and looks */
static bool stale = true;

void paint_send(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

void paint_forget(void)
{
    canvas_free(&shown_last);
    stale = true;
}

static void put_cell(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvas_at(canvas, x, y);
    attr_t attributes = A_NORMAL;
    short pair = 0;
    theme_apply(cell->style, canvas->color, &attributes, &pair);
    cchar_t character;
    setcchar(&character, (wchar_t[]){canvas_glyph(canvas, cell), cell->accent, 0}, attributes, pair,
             nullptr);
    mvadd_wch(y, x, &character);
}

/* Returns whether the row differs from the one that is shown. */
static bool update_row(const Canvas *canvas, int y)
{
    if (!stale && canvas_rows_equal(canvas, &shown_last, y))
        return false;
    const Cell *row = canvas_at(canvas, 0, y);
    Cell *shown = &shown_last.cells[(size_t)y * (size_t)canvas->width];
    for (int x = 0; x < canvas->width; x++) {
        shown[x] = row[x];
        if (row[x].glyph)
            put_cell(canvas, x, y);
    }
    return true;
}

void paint_canvas(const Canvas *canvas)
{
    Canvas *shown = &shown_last;
    stale |= shown->ascii != canvas->ascii || shown->color != canvas->color;
    if (stale)
        canvas_reset(shown, canvas->width, canvas->height);
    bool changed = shown->caret.x != canvas->caret.x || shown->caret.y != canvas->caret.y;
    for (int y = 0; y < canvas->height; y++)
        changed |= update_row(canvas, y);
    if (!changed)
        return;
    shown->ascii = canvas->ascii;
    shown->color = canvas->color;
    shown->caret = canvas->caret;
    stale = false;

    const bool has_caret = canvas->caret.x >= 0;
    paint_send(frame_begins);
    move(has_caret ? canvas->caret.y : LINES - 1, has_caret ? canvas->caret.x : 0);
    refresh();
    curs_set(has_caret);
    paint_send(frame_ends);
}
