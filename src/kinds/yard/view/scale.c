/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/scale.h"

const Scale scales[SCALE_COUNT] = {
    {10, 4, 0}, {8, 4, 3},  {7, 3, 6},  {6, 3, 9},  {5, 3, 14},
    {5, 2, 17}, {4, 3, 20}, {4, 2, 24}, {3, 2, 38}, {3, 1, 60},
};

int scale_end_width(Scale scale, const TrackPlan *plan, End end)
{
    /* A line that leads nowhere still shows its number. */
    const bool isolated = !plan->degrees[end] && !plan->degrees[other_end(end)];
    const int air = scale.car_width > GOAL_CAR_WIDTH;
    if (plan->degrees[end])
        return END_LABEL_WIDTH + air;
    if (other_end(end) == plan->headshunt)
        return 1 + air + scale_engine_width(scale);
    return 1 + (isolated && !end_is_east(end) ? END_LABEL_WIDTH : 0);
}

int scale_line_width(Scale scale, const TrackPlan *plan, int line, int cars)
{
    return scale_end_width(scale, plan, west_end(line)) + cars * scale.car_width +
           scale_end_width(scale, plan, other_end(west_end(line)));
}
