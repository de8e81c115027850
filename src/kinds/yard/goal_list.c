/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/goal_list.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    const Yard *yard;
    LineGoal lines[YARD_LINES_MAX];
    Parking parking;
    Position *goals;
    int count, most;
} GoalList;

/* Parks the spares, given as a census, on the lines from this one on, which has `west` so far.
 * `places` counts the free places on the open lines among those. Returns false if the list fills.
 */
static bool park_spares(GoalList *list, int line, Train west, uint64_t spares, int count,
                        int places)
{
    if (line == list->yard->lines) {
        if (list->count == list->most)
            return false;
        list->goals[list->count++] = parking_pack(&list->parking);
        return true;
    }
    const LineGoal goal = list->lines[line];
    const Train train = train_join(train_join(goal.west, west), goal.east);
    const int here = goal.open ? yard_room(list->yard, line) - train.length : 0;
    parking_set(&list->parking, west_end(line), train);
    if (count <= places - here &&
        !park_spares(list, line + 1, (Train){}, spares, count, places - here))
        return false;
    for (Car car = 1; here > 0 && car <= YARD_CARS_MAX; car++)
        if (census_count(spares, car) > 0 &&
            !park_spares(list, line, train_append(west, car), spares - census_of(car), count - 1,
                         places - 1))
            return false;
    return true;
}

int yard_goals(const Yard *yard, Position *goals, int most)
{
    GoalList list = {.yard = yard, .most = most};
    list.goals = goals;
    for (int line = 0; line < yard->lines; line++)
        list.lines[line] = yard_line_goal(yard, line);
    const int places = yard_open_places(yard);
    const Train spares = yard_spares(yard);
    const bool complete =
        spares.length > places ||
        park_spares(&list, 0, (Train){}, train_census(spares), spares.length, places);
    return complete ? list.count : -1;
}

Position *yard_all_goals(const Yard *yard, size_t *count)
{
    for (int most = 64;; most *= 8) {
        Position *goals = memory_new((size_t)most, sizeof *goals);
        const int found = yard_goals(yard, goals, most);
        *count = (size_t)found;
        if (found >= 0)
            return goals;
        free(goals);
    }
}
