/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sizes that a yard can be drawn at, and the cells that a line takes at each. */
#pragma once

#include "kinds/yard/view/plan.h"

enum {
    SCALE_COUNT = 10,
    END_LABEL_WIDTH = 2,
    GOAL_CAR_WIDTH = 3,
};

typedef struct {
    int car_width;  /* with its coupling */
    int car_height; /* with the row of its rail */
    int penalty;    /* for not being larger, in the units of a placement's cost */
} Scale;

/* Largest first. */
extern const Scale scales[SCALE_COUNT];

/* A line's rows: its cars, and its goal beneath them. */
static inline int scale_line_height(Scale scale)
{
    return scale.car_height + 1;
}

static inline int scale_engine_width(Scale scale)
{
    return scale.car_width + 1;
}

/* In a taller picture rails climb further, so their curves need this many more columns to be round.
 */
static inline int curve_allowance(int height)
{
    return height < 24 ? 0 : height < 32 ? 1 : 2;
}

/* The columns at an end that are not for cars: its label, or its buffer and any locomotive. */
int scale_end_width(Scale scale, const TrackPlan *plan, End end);
/* The columns of a line that is long enough for `cars`, with both its ends. */
int scale_line_width(Scale scale, const TrackPlan *plan, int line, int cars);
