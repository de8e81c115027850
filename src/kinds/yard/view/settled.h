/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cars that need not move again: they stand as the goal asks, and the yard can still be solved
 * with all of them left where they are. */
#pragma once

#include "kinds/yard/rules.h"

typedef struct {
    int cars[YARD_ENDS_MAX]; /* how many, counted from each end */
} Settled;

/* It may leave out a car where a proof would take longer than a frame, but never adds one. The last
 * answer is kept, so this is for the thread that draws. */
Settled yard_settled(const Yard *yard, Position position);
