/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A guess at how far a position is from a target, to steer a beam. It is not a bound.
 *
 * Each three cars that follow one another in the target have a pattern database: the exact
 * distances in the yard that has only them. The guess adds those up, and the lacking tokens. */
#pragma once

#include "kinds/yard/solver/beam.h"
#include "kinds/yard/solver/tokens.h"

enum {
    PATTERN_CARS = 3,
    PATTERN_COUNT = YARD_CARS_MAX - PATTERN_CARS + 1,
    /* The line of each car, and the order of each two. */
    PATTERN_STATES = YARD_LINES_MAX * YARD_LINES_MAX * YARD_LINES_MAX << 3,
};

typedef struct {
    Guide guide;
    const Tokens *tokens;
    Side target;
    int patterns;
    /* A car's label is its place in the target. Like cars take theirs in the order that they are
     * met. */
    uint8_t first_label[CAR_CODES], next_label[YARD_CARS_MAX];
    uint8_t distances[PATTERN_COUNT][PATTERN_STATES]; /* plus one */
} Estimator;

/* Borrows the tokens. */
void estimator_init(Estimator *estimator, const Group *group, const Tokens *tokens, Side target);
