/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/plan.h"

#include <string.h>

#include "base/number.h"

/* A line with no limit is seldom asked to hold more than this share of the cars. */
enum { USUAL_PERCENT = 45, USUAL_MIN = 4 };

End yard_headshunt(const Yard *yard)
{
    for (End end = 0; end < west_end(yard->lines) && yard->link_count > 0; end++)
        if (count_bits(yard_neighbours(yard, end)) == yard->link_count)
            return end;
    return NO_END;
}

int yard_goal_length(const Yard *yard, int line)
{
    const LineGoal goal = yard_line_goal(yard, line);
    return min_int(goal.west.length + goal.open + goal.east.length, yard_room(yard, line));
}

static PlanLine plan_line(const Yard *yard, int line)
{
    if (yard->rooms[line])
        return (PlanLine){yard->rooms[line], yard->rooms[line]};
    const Parking start = parking_unpack(yard->puzzle.start);
    const int cars = position_cars(yard->puzzle.start).length;
    const int known = max_int(parking_train(&start, line).length, yard_goal_length(yard, line));
    const int usual = max_int(known, max_int(USUAL_MIN, cars * USUAL_PERCENT / 100));
    return (PlanLine){max_int(cars, usual), usual};
}

TrackPlan track_plan(const Yard *yard)
{
    TrackPlan plan = {.line_count = yard->lines,
                      .link_count = yard->link_count,
                      .headshunt = yard_headshunt(yard)};
    memcpy(plan.links, yard->links, (size_t)yard->link_count * sizeof(Link));
    for (int line = 0; line < yard->lines; line++)
        plan.lines[line] = plan_line(yard, line);
    for (End end = 0; end < west_end(yard->lines); end++)
        plan.degrees[end] = count_bits(yard_neighbours(yard, end));
    return plan;
}
