/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The verdict after every legal move from one position. A job works it out, and the main thread can
 * read each verdict as soon as it is proved. */
#pragma once

#include "puzzle/solver.h"

typedef struct {
    MoveListener listener;
    Position from;
    int count;
    Step steps[STEPS_MAX];
    Verdict verdicts[STEPS_MAX];
    atomic_bool ready[STEPS_MAX]; /* its verdict is written, and will not change */
} MoveRanking;

/* `ranking` must be zeroed. */
void move_ranking_init(MoveRanking *ranking, const Puzzle *puzzle, Position from);
/* Returns the verdict on the position itself. Unless that is proved, it leaves the moves alone. */
Verdict move_ranking_run(MoveRanking *ranking, const Puzzle *puzzle, Solver *solver,
                         Budget *budget);

/* What follows for the position after a move, from the verdict before it and any bounds it has. */
Verdict move_ranking_bound(const PuzzleKind *kind, Verdict before, const Step *step, Verdict after);
