/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moves of a line of play that cost something. */
#pragma once

#include "puzzle/view.h"

typedef struct {
    int depth;             /* the move's number in the line, from 1 */
    Verdict before, after; /* the second may be lost */
    int cost;              /* the moves that it adds to the best finish, unless it loses */
} Mistake;

typedef struct {
    /* On the start, or else on the first position that could not be settled. There are mistakes
     * only if it wins. */
    Verdict verdict;
    Mistake *mistakes; /* the earliest first */
    size_t count, capacity;
} Review;

/* Of the first `moves` moves of a line. */
Review review_line(const Puzzle *puzzle, Solver *solver, const Turn *line, int moves,
                   Budget *budget);
void review_free(Review *review);
