/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The test for a meeting. One side makes the couplings just beyond its layers, and looks each up in
 * the other side's. They are the most numerous by far, and none is stored. */
#pragma once

#include "kinds/yard/solver/front.h"

typedef struct {
    Key key;       /* 0 if the sides did not meet */
    int near, far; /* its cost on each side */
} Meeting;

typedef struct {
    const Front *near, *far;
    /* Every way that costs this or less is found. The sum of both tops, plus one, takes one move
     * from each coupling on the near side's edge. Any more is searched depth first, which needs a
     * far side with a top of HALF_MOVE_COST_MAX or more. */
    int covered;
    CostRange wanted; /* no way costs less, and no dearer one is of use */
    /* Optional: only the couplings that have this promise are followed, so ways may be missed. */
    const int *least_promise;
} SweepRequest;

/* Finds the cheapest meeting that it passes, and always the same one. Returns false if the budget
 * stopped it. */
bool sweep(SweepRequest request, Budget *budget, Meeting *meeting);
