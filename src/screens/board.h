/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What each kind of puzzle adds to the screen. */
#pragma once

#include "canvas/canvas.h"
#include "screens/ui_state.h"

typedef enum {
    NUDGE_NONE,
    NUDGE_UP,
    NUDGE_DOWN,
    NUDGE_LEFT,
    NUDGE_RIGHT,
    NUDGE_NEXT,
    NUDGE_PREVIOUS
} Nudge;

/* A few keys on the hint line. */
typedef struct {
    const char *commands; /* parted by '|' */
    const char *label;    /* NULL ends a list */
} Hint;

typedef struct {
    const PuzzleKind *kind;
    double days_a_move; /* how long a move takes to watch, beside a day of weather */
    const Hint *hints;
    const char *rules; /* for the help */

    /* The board, with its panel. */
    void (*draw)(Canvas *canvas, Rect rect, const Frame *frame);
    /* One position, in as much detail as fits. Returns the rows that it took. */
    int (*draw_small)(Canvas *canvas, Rect rect, const Puzzle *puzzle, Position position);
    /* For the title bar: "day 6 of 15 · moved 5". */
    Label (*progress)(const Puzzle *puzzle, const Node *node);
    /* The position in words, for a listener. */
    void (*describe)(const Puzzle *puzzle, Position position, Text *text);

    /* Moves the aim. Starts from a fair one if `*aim` is not among `steps`, which is never empty.
     */
    void (*nudge)(Position position, const Step *steps, int count, Nudge nudge, Move *aim);
    /* Takes a typed character, perhaps into `entry`. Sets `move` once one is whole. */
    bool (*type)(Position position, char character, Label *entry, Label *move, Error *error);
} BoardView;

extern const BoardView weather_view, yard_view;

const BoardView *board_view(const PuzzleKind *kind);
/* The move that Enter would try, after a nudge. False if there is none. */
bool board_aim(const Frame *frame, Nudge nudge, Move *aim);

/* The result of a move, in a few words, and the style to show it in. */
Label board_result(const Frame *frame, const Evaluation *move, Style *style);
/* Draws the explanation if there is one, and returns whether there is. */
bool board_draw_explanation(Canvas *canvas, Rect rect, const Frame *frame);
/* Marks a rect whose `rows` do not all fit as the one that scrolls. Returns the rows to skip. */
int board_scroll(Canvas *canvas, const Frame *frame, int rows, int rows_shown);
