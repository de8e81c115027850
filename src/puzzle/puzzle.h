/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The interface that a kind of puzzle implements. The later layers work through it. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "search/space.h"

typedef struct PuzzleKind PuzzleKind;

/* The first member of each kind's own struct, which is one block with no other pointers. */
struct Puzzle {
    const PuzzleKind *kind;
    size_t size; /* of the whole block */
    Position start;
    char *title, *note; /* owned; either may be nullptr */
};

/* A command that changes one thing in a puzzle. It takes two operands. */
typedef struct {
    const char *name, *usage, *help, *example;
    /* Returns a changed copy, and says what changed. */
    Puzzle *(*apply)(const Puzzle *puzzle, const char *first, const char *second, Text *said,
                     Error *error);
} PuzzleEdit;

/* Each table of operations has a header in this folder, with its contract. A Puzzle that one of
 * them returns is the caller's to free. */
struct PuzzleKind {
    const char *name;        /* as it is typed */
    const char *proper_name; /* as it is shown */

    /* Traits. */
    const char *turn_word; /* what a move takes: a day, or just a move */
    int first_turn;        /* the number of the start: day 1, or move 0 */
    bool reversible;       /* a move can undo any move, so none loses the game */

    /* Rules. */
    const Space *space;
    /* Reads one move, with no regard to any position. */
    bool (*parse_move)(const char *word, Move *move, Error *error);
    Label (*name_move)(Move move);
    /* Says why a move that parses is not legal here. */
    void (*refuse_move)(const Puzzle *puzzle, Position position, Move move, Text *reason);

    const struct FormatOps *format;
    const struct SolverOps *solver;
    const struct View *view;

    /* Each of these may be nullptr. */
    const struct GeneratorOps *generator;
    const struct GradingOps *grading;
    const struct PackingOps *packing;
    /* The way in which this puzzle is repaired, if it is impossible. */
    const struct RepairOps *(*repair)(const Puzzle *puzzle);
    const PuzzleEdit *edits; /* ends with one that has no name */
    /* Part of a hint, as a sentence that does not give the move away. `plan` is a winning one from
     * `position`, and is not empty. */
    void (*nudge)(const Puzzle *puzzle, Position position, const Plan *plan, Text *text);
};

/* A zeroed block of `size` bytes that starts with a Puzzle. */
[[gnu::returns_nonnull]]
void *puzzle_new(const PuzzleKind *kind, size_t size);
[[gnu::returns_nonnull]]
void *puzzle_copy(const Puzzle *puzzle);
void puzzle_free(Puzzle *puzzle);
/* Either may be nullptr. */
void puzzle_entitle(Puzzle *puzzle, const char *title, const char *note);

bool puzzle_is_goal(const Puzzle *puzzle, Position position);
int puzzle_legal_steps(const Puzzle *puzzle, Position position, Step steps[STEPS_MAX]);
/* The one way in for a move. Refuses an illegal one, with the reason. */
bool puzzle_play(const Puzzle *puzzle, Position position, Move move, Step *step, Error *error);
/* Where a move that is known to be legal leads. */
Step puzzle_follow(const Puzzle *puzzle, Position position, Move move);
/* Adds the moves' names, each after a space. */
void puzzle_write_plan(const Puzzle *puzzle, const Plan *plan, Text *text);
