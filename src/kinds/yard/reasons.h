/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The facts of an explanation, for the view to mark on the board. */
#pragma once

#include "kinds/yard/rules.h"

typedef struct {
    uint64_t stranded[YARD_LINES_MAX]; /* for each line, a census of the cars that are to blame */
    unsigned fixed_order;              /* lines whose cars cannot be put in the goal's order */
    uint64_t reversing;                /* a bit for each link that reverses a train */
    int coupling_count;
    Train couplings[YARD_CARS_MAX]; /* pairs of cars that the goal has and the position lacks */
} YardReasons;
