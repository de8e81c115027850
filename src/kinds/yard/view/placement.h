/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Placing a yard's lines on a coarse grid, so that the rails between them will be short and simple.
 *
 * Lines stand in columns and on levels. Rails change level in the gaps, one on each side of every
 * column, and pass a column on a free level or in a lane, one on each side of every level. */
#pragma once

#include "kinds/yard/view/scale.h"

typedef struct {
    int column_count, level_count;
    int columns[YARD_LINES_MAX], levels[YARD_LINES_MAX]; /* of each line */
    int gaps[YARD_LINES_MAX + 1];                        /* the least width of each */
    int climbs[YARD_LINES_MAX + 1]; /* the most levels that a rail changes by in each gap */
    int lanes[YARD_LINES_MAX + 1];  /* how many rails run in each */
    int scale;                      /* the largest that fits, as an index of `scales` */
    int cost;                       /* an estimate, with the scale's penalty */
} Placement;

/* Finds the `most` best that fit, at `first_scale` or smaller, best first. Returns how many. */
int placements_rank(const TrackPlan *plan, int width, int height, int first_scale, Placement *best,
                    int most);

/* The least width of a column, or the width at which no car on it is ever drawn shorter. */
int placement_column_width(const Placement *placement, const TrackPlan *plan, int column,
                           bool full);
bool placement_fits(const Placement *placement, const TrackPlan *plan, int width, int height);
