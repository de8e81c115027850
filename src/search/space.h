/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A state space, as the textbook searches see it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/text.h"
#include "search/algorithm.h"

/* Both are immutable values, which only the puzzle that made them can look into. */
typedef uint64_t Position;
typedef uint16_t Move;

enum { STEPS_MAX = 192 }; /* the most moves that any position has */

/* A move, and what comes of it. */
typedef struct {
    Position position;
    const char *violation; /* the rule that it breaks, in a few words; nullptr if it is legal */
    Move move;
    uint8_t cost; /* what it adds to the score: 0 or 1 */
} Step;

typedef struct Puzzle Puzzle;

typedef struct {
    /* Traits. */
    Position identity;      /* positions that agree in these bits are the same state to a search */
    bool has_free_moves;    /* some cost nothing; then all paths to a state must be equally long */
    bool asks_least_cost;   /* the answer is the least cost, and not just that there is a plan */
    bool searches_backward; /* a move can undo any move, and `goals` lists the goals */
    Algorithm textbook;     /* the search that is shown unless another is named */

    /* Lists the moves that can be tried, legal or not, always in the same order. */
    int (*steps)(const Puzzle *puzzle, Position position, Step steps[STEPS_MAX]);
    bool (*is_goal)(const Puzzle *puzzle, Position position);

    /* Each of the rest may be nullptr. */

    const char *free_move; /* what to call a move that costs nothing, after "by" */
    /* Lists the goals and returns their number, or -1 if there are more than `most`. */
    int (*goals)(const Puzzle *puzzle, Position *goals, int most);
    /* The heuristic, h: never more than the least that the rest can cost, and below 65,536. */
    int (*estimate)(const Puzzle *puzzle, Position position);
    /* How `estimate` comes to its number, in a sentence or two. */
    void (*explain_estimate)(const Puzzle *puzzle, Position position, Text *text);
    /* All that a search stores of a position, on one line that starts with a letter or bracket. */
    Label (*name_state)(const Puzzle *puzzle, Position position);
    /* Where states fall into a few natural rows of a picture: the row of one, below 128. */
    int (*row)(Position position);
} Space;

/* The moves that lead from one position to another. {} is an empty Plan. */
typedef struct {
    Move *moves;
    size_t count, capacity;
} Plan;

void plan_add(Plan *plan, Move move);
void plan_free(Plan *plan);

/* What `name_state` says, or else the state's bits. */
Label space_name_state(const Space *space, const Puzzle *puzzle, Position position);
/* The legal steps only. */
int space_legal_steps(const Space *space, const Puzzle *puzzle, Position position,
                      Step steps[STEPS_MAX]);
/* The move from one position to its neighbour. */
Move space_move_between(const Space *space, const Puzzle *puzzle, Position from, Position to);
