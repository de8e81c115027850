/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/random_schedule.h"

#include "kinds/weather/solver/states.h"

Areas areas_random(int percent, Random *random)
{
    unsigned areas = 0;
    for (int area = 0; area < AREAS; area++)
        areas |= (unsigned)random_chance(random, percent) << area;
    return (Areas)areas;
}

Weather *weather_random(int days, int percent, Random *random, Cloud *plan)
{
    const StateNode *nodes = weather_states()->nodes;
    Weather *weather = weather_new(days);
    const StateNode *node = &nodes[state_of(weather->puzzle.start)];
    for (int day = 1;; day++) {
        weather->festivals[day] = (Areas)(areas_random(percent, random) & ~node->cover);
        if (plan)
            plan[day] = node->cloud;
        if (day == days)
            return weather;
        int lasting = 1;
        while (lasting < node->next_count && nodes[node->next[lasting]].lasts >= days - day - 1)
            lasting++;
        node = &nodes[node->next[random_below(random, lasting)]];
    }
}
