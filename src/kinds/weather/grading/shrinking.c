/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/grading/shrinking.h"

#include "kinds/weather/rules.h"

static void add_without_days(const Weather *weather, int first, int count,
                             ShrinkCandidates *candidates)
{
    Weather *shorter = weather_new(weather->days - count);
    for (int day = 1; day <= shorter->days; day++)
        shorter->festivals[day] = weather->festivals[day < first ? day : day + count];
    shrink_candidates_add(candidates, &shorter->puzzle);
}

static void add_without_festivals(const Weather *weather, int first, int count, unsigned areas,
                                  ShrinkCandidates *candidates)
{
    Weather *quieter = puzzle_copy(&weather->puzzle);
    bool changed = false;
    for (int day = first; day < first + count && day <= weather->days; day++) {
        changed |= (quieter->festivals[day] & areas) != 0;
        quieter->festivals[day] &= (Areas)~areas;
    }
    if (changed)
        shrink_candidates_add(candidates, &quieter->puzzle);
    else
        puzzle_free(&quieter->puzzle);
}

void weather_simplify(const Puzzle *puzzle, ShrinkCandidates *candidates)
{
    const Weather *weather = weather_of(puzzle);
    const int days = weather->days;
    for (int count = days / 2; count >= 1; count /= 2)
        for (int first = days - count + 1; first >= 1 && !candidates->closed; first -= count)
            add_without_days(weather, first, count, candidates);
    for (int count = days; count >= 1; count /= 2)
        for (int first = 1; first <= days && !candidates->closed; first += count)
            add_without_festivals(weather, first, count, UINT16_MAX, candidates);
    for (int area = 0; area < AREAS; area++)
        add_without_festivals(weather, 1, days, 1U << area, candidates);
    for (int day = 1; day <= days; day++)
        for (int area = 0; area < AREAS && !candidates->closed; area++)
            add_without_festivals(weather, day, 1, 1U << area, candidates);
}
