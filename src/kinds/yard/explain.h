/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Why a yard is impossible, or what solving it takes. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/solver.h"

typedef struct {
    uint64_t stranded[YARD_LINES_MAX]; /* for each line, a census of its group's surplus cars */
    unsigned fixed_order;              /* lines of a track or ring that has the wrong order */
    uint64_t reversing;                /* a bit for each link that reverses a train */
    int coupling_count;
    Train couplings[YARD_CARS_MAX]; /* pairs of cars that the goal has and the position lacks */
} YardReasons;

/* `par` is the verdict on the start, and `rest` that on `position`, which moves have led to. */
void yard_explain(const Yard *yard, Verdict par, Position position, Verdict rest, Budget *budget,
                  Explanation *explanation);
