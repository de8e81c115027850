/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where each car, and each two cars at once, can ever stand; and whether that is enough for every
 * order of the cars. */
#pragma once

#include "kinds/yard/rules.h"

typedef struct {
    /* For each car of the position, line after line: a bit for each line that it can reach. */
    unsigned lines[YARD_CARS_MAX];
    /* For two kinds of car: the bits of pair_of_lines that two such cars can stand on at once. */
    uint32_t pairs[CAR_CODES][CAR_CODES];
    uint32_t orders, orders_reached; /* of all the cars, each counted as different, in one shape */
    bool has_goal_shape;             /* the lines can be as full as a goal has them */
} Freedom;

/* On one line, this means that the first car is west of the second. */
static inline uint32_t pair_of_lines(int first, int second)
{
    return UINT32_C(1) << (first * YARD_LINES_MAX + second);
}

void freedom_init(Freedom *freedom, const Yard *yard, Position from);
/* Whether it can be won however the start's cars are shuffled among their places. */
bool yard_wins_every_order(const Yard *yard);
