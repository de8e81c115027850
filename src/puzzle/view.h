/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a kind of puzzle is drawn and played on the board. A view sees only the plain data here. It
 * never changes the game: it asks for a command to be run, as a click does. */
#pragma once

#include "base/options.h"
#include "canvas/canvas.h"
#include "puzzle/controls.h"
#include "puzzle/solver.h"

/* A position on a line of play. */
typedef struct {
    Position position;
    Move move; /* that led to it; nothing at the start */
    int cost;  /* from the start */
} Turn;

typedef struct {
    Step step;
    Verdict verdict; /* of the position after it */
} Evaluation;

/* A move that is being animated. The game is already past it. */
typedef struct {
    Position from, to;
    Move move;
    double share;   /* of the way from `from` to `to`; it falls during an undo */
    double seconds; /* since it began */
} ViewMotion;

/* All that a view may know. It lasts for one call. */
typedef struct {
    const Puzzle *puzzle;
    const Puzzle *original; /* the impossible puzzle, while the player repairs it; or nullptr */
    const struct RepairOps *repair; /* and how that is done */
    const void *state;              /* the view's own */
    const char *marks; /* the player's notes on this game, which are saved with it; or "" */

    Position position; /* at the cursor */
    const Turn *line;  /* from the start, through the cursor, and on along what redo would play */
    int depth, line_length;
    bool won;

    /* Every move that can be tried, with those that break a rule last. While `evaluating`, they
     * have their verdicts and the best comes first. */
    Evaluation moves[STEPS_MAX];
    int move_count;
    bool evaluating;
    Verdict verdict; /* of `position`, while `evaluating` */

    Move aim;     /* one of `moves`, if there are any: the one that Enter tries */
    bool has_aim; /* it was chosen, and is not just the default */
    bool hinted;  /* it was chosen by a hint */

    const Explanation *explanation; /* never nullptr; its text is empty while none is open */
    bool playing;                   /* the line is being played back */
    bool moving;
    ViewMotion motion; /* while `moving` */
    int scroll;        /* for view_scroll */

    const struct ViewKeys *keys; /* for view_key */
} ViewFrame;

typedef struct ViewKeys {
    Label (*name)(const struct ViewKeys *keys, const char *command);
} ViewKeys;

/* One call of a hook that may change things, and what the view asks for in return. */
typedef struct {
    const ViewFrame *frame;
    void *state;

    bool has_aim; /* set both to select a move */
    Move aim;
    bool has_marks; /* set both to replace the marks: one line of printable ASCII */
    Text marks;
    Text message; /* for the player */
    Text command; /* a command line to run next, such as "move N1 W1" */
} ViewCall;

/* A command of the kind's own, for the prompt, scripts, keys and hotspots. */
typedef struct {
    const char *name, *usage, *help, *example;
    int fewest, most; /* operands */
    /* Its default keys, parted by spaces. KEY=OPERAND gives it an operand. They hold while this
     * kind is on the board, and there they hide any other use of the same keys. */
    const char *keys;
    bool for_keys; /* it needs the full screen, and is not offered at the prompt */
    /* The first word is the command's name. */
    bool (*run)(ViewCall *call, Arguments arguments, Error *error);
} ViewCommand;

typedef struct View {
    const char *rules; /* for the help */
    /* Optional: rules that suit the open puzzle better, or nullptr. */
    const char *(*own_rules)(const Puzzle *puzzle);
    double move_duration; /* how long a move takes to watch, in beats of the speed setting */
    size_t state_size;    /* a block with nothing to free, zeroed when a game is opened */

    /* The board, with its panel. */
    void (*draw)(Canvas *canvas, Rect rect, const ViewFrame *frame);
    /* One position, in as much detail as fits. Returns the rows that it took. */
    int (*draw_small)(Canvas *canvas, Rect rect, const Puzzle *puzzle, Position position);
    /* For the title bar: "day 6 of 15 · moved 5". */
    Label (*progress)(const ViewFrame *frame);
    /* The position in words, for a listener. */
    void (*describe)(const Puzzle *puzzle, Position position, Text *text);

    /* Each of the rest may be nullptr. */

    /* The part of the board, at least `rows` high, that can best be spared after a win. Without
     * this, or if it is empty, the card lies over the foot. */
    Rect (*spare_room)(Rect rect, const ViewFrame *frame, int rows);
    /* The keys for making a move, as things stand. */
    void (*hints)(const ViewFrame *frame, Hints *hints);
    /* The aim until one is chosen; there is at least one move. Without this, it is the first. */
    Move (*default_aim)(const ViewFrame *frame);
    /* Sees each action before the board does. Of those that it ignores, the arrows and CYCLE go
     * through the moves, CHOOSE plays the aim, CANCEL drops it, and the page keys scroll. */
    Response (*act)(ViewCall *call, Action action, Error *error);
    /* Takes a digit or a full stop. */
    bool (*type)(ViewCall *call, char character, Error *error);
    /* Sees each key, by its name, before the bindings do. It is for text that is being typed. */
    Response (*take_key)(ViewCall *call, const char *key, Error *error);
    /* Each sees its command first, and returns whether that was meant for a change of the marks. */
    bool (*undo)(ViewCall *call);
    bool (*redo)(ViewCall *call);
    /* The cursor has moved, or a game has been opened; the aim has been dropped. After an edit, the
     * state is the one from the puzzle before. It may set only the state and the aim. */
    void (*arrive)(ViewCall *call);
    /* As draw_small, but only what a search stores of the position. */
    int (*draw_stored)(Canvas *canvas, Rect rect, const Puzzle *puzzle, Position position);
    /* An empty grid for a search's states: a row of turn numbers, and then one for each of the
     * space's rows. It has the turns from `first_turn` on that fit, each `pitch` columns wide with
     * its mark in the last of them. Returns the rectangle of the cells. */
    Rect (*draw_grid)(Canvas *canvas, Rect rect, const Puzzle *puzzle, int first_turn, int pitch);
    const ViewCommand *commands; /* ends with one that has no name */
} View;

/* Each fills in the call. */
void view_aim(ViewCall *call, Move move);
void view_play(ViewCall *call, Move move);

/* The key that runs a command, as it is shown. */
Label view_key(const ViewFrame *frame, const char *command);
/* The result of a move, in a few words, and the style to show it in. */
Label view_result(const ViewFrame *frame, const Evaluation *move, Style *style);
/* Draws the explanation if there is one, and returns whether there is. */
bool view_draw_explanation(Canvas *canvas, Rect rect, const ViewFrame *frame);
/* Marks `rows` as what the page keys scroll. Returns how many of them to skip. */
int view_scroll(Canvas *canvas, int scroll, int rows, int rows_shown);
