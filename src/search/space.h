/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A state space, as the textbook searches see it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "search/algorithm.h"

/* Both are immutable values, which only the puzzle that made them can look into. */
typedef uint64_t Position;
typedef uint16_t Move;

enum { STEPS_MAX = 192 }; /* the most moves that any position has */

/* A move, and what comes of it. */
typedef struct {
    Position position;
    const char *violation; /* the rule that it breaks, in a few words; NULL if it is legal */
    Move move;
    uint8_t cost; /* what it adds to the score: 0 or 1 */
} Step;

typedef struct Puzzle Puzzle;

typedef struct {
    /* Lists the moves that can be tried, legal or not, always in the same order. */
    int (*steps)(const Puzzle *puzzle, Position position, Step steps[STEPS_MAX]);
    bool (*is_goal)(const Puzzle *puzzle, Position position);
    /* The only goal. NULL unless there is just one, and every move can be undone by a move. */
    Position (*goal)(const Puzzle *puzzle);
    /* Positions that agree in these bits are the same state to a search. */
    Position identity;
    /* Some moves cost nothing. Then all paths to a state must be equally long. */
    bool has_free_moves;
    Algorithm textbook; /* the search that is shown unless another is named */
} Space;

/* The moves that lead from one position to another. {0} is an empty Plan. */
typedef struct {
    Move *moves;
    size_t count, capacity;
} Plan;

void plan_add(Plan *plan, Move move);
void plan_free(Plan *plan);

/* The legal steps only. */
int space_legal_steps(const Space *space, const Puzzle *puzzle, Position position,
                      Step steps[STEPS_MAX]);
/* The move from one position to its neighbour. */
Move space_move_between(const Space *space, const Puzzle *puzzle, Position from, Position to);
