/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A grid of characters and colour roles, with the places that can be clicked. Views draw on it; the
 * terminal shows it, and `show` prints it. Drawing outside the clip does nothing. */
#pragma once

#include <wchar.h>

#include "base/text.h"
#include "canvas/palette.h"

typedef struct {
    Color ink, paper;
    bool bold;
    bool inverse; /* where there is no colour */
} Style;

#define INK(color) ((Style){.ink = (color)})
#define BOLD(color) ((Style){.ink = (color), .bold = true})
#define BADGE(color) \
    ((Style){.ink = COLOR_ON_DARK, .paper = (color), .bold = true, .inverse = true})
#define PLAIN INK(COLOR_PLAIN)
#define DIM INK(COLOR_DIM)

static inline bool style_equals(Style a, Style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.bold == b.bold && a.inverse == b.inverse;
}

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    wchar_t glyph;  /* 0 in the right half of a wide one */
    wchar_t accent; /* a combining mark, or 0 */
    Style style;
} Cell;

typedef enum {
    GESTURE_PRESS,
    GESTURE_DRAG, /* the pointer comes here with the button down */
    GESTURE_DROP, /* the button comes up here, after a drag */
} Gesture;

typedef struct {
    Rect rect;
    Gesture gesture;
    Label command;
} Hotspot;

typedef struct {
    int width, height;
    bool ascii, color; /* what it will be shown with */
    bool console;      /* with a font of a few hundred glyphs, as on the Linux console */
    Rect clip;
    Cell *cells;
    Hotspot *hotspots;
    size_t hotspot_count, hotspot_capacity;

    /* What drawing found out, for the front end. */
    Point caret; /* x is -1 if there is none */
    int scroll_limit, page_size;
} Canvas;

/* Makes {}, or a used canvas, blank and of this size. */
void canvas_reset(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* Whether pictures can be made of coloured half blocks. */
static inline bool canvas_is_rich(const Canvas *canvas)
{
    return canvas->color && !canvas->ascii && !canvas->console;
}

/* Narrows the clip, and returns the one to put back. */
Rect canvas_clip(Canvas *canvas, Rect rect);
const Cell *canvas_at(const Canvas *canvas, int x, int y);
/* Whether two canvases of the same size look the same in a row. */
bool canvas_rows_equal(const Canvas *canvas, const Canvas *other, int y);

/* For a glyph that is one column wide. */
void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Style style);
void canvas_fill(Canvas *canvas, Rect rect, wchar_t glyph, Style style);
/* A pixel is half a cell high. */
void canvas_pixel(Canvas *canvas, int x, int half_y, Color color);

/* Each returns the column after the text. Control characters are made harmless. */
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *string);
[[gnu::format(printf, 5, 6)]]
int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...);
/* Ends with an ellipsis if the string is wider than `width`. */
int canvas_text_within(Canvas *canvas, int x, int y, int width, Style style, const char *string);
/* Ends at the column before `right`, and returns where it starts. */
int canvas_text_right(Canvas *canvas, int right, int y, Style style, const char *string);
/* Wraps between words, and skips the first `skip` rows. Returns how many rows all of it takes. */
int canvas_paragraphs(Canvas *canvas, Rect rect, int skip, Style style, const char *string);
/* How many rows that would take. */
int canvas_count_rows(int width, const char *string);

/* A click in `rect` runs the command. Later hotspots lie on top. */
void canvas_hotspot(Canvas *canvas, Rect rect, Label command);
void canvas_gesture(Canvas *canvas, Rect rect, Gesture gesture, Label command);
/* nullptr if the gesture does nothing there. */
const char *canvas_command_at(const Canvas *canvas, Point at, Gesture gesture);

/* What to show for a cell's glyph: itself, or its stand-in where the terminal lacks it. */
wchar_t canvas_glyph(const Canvas *canvas, const Cell *cell);
/* Adds that, and its accent. The right half of a wide glyph adds nothing. */
void canvas_write_cell(const Canvas *canvas, const Cell *cell, Text *text);
/* The rows, with no blanks at their ends, and no blank rows at either end. */
void canvas_write(const Canvas *canvas, Text *text);
