/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/solver/blame.h"

#include <string.h>

#include "base/number.h"
#include "kinds/weather/solver/table.h"

/* Whether a state would win if today's festivals were no object. */
static bool wins_tomorrow(Table *table, int day, State state)
{
    const StateNode *node = &weather_states()->nodes[state];
    for (int i = 0; i < node->next_count && day < table_weather(table)->days; i++)
        if (table_cost(table, day + 1, node->next[i]) != COST_LOST)
            return true;
    return day == table_weather(table)->days;
}

static bool blocks_all(Areas festivals, unsigned clouds)
{
    for (; clouds; clouds &= clouds - 1)
        if (!(festivals & cloud_cover(lowest_bit(clouds))))
            return false;
    return true;
}

/* Of one day's festivals, those that are needed to keep every state in `today` from winning. */
static Areas needed_festivals(Table *table, int day, const StateSet *today)
{
    unsigned winning_clouds = 0;
    for (State state = 0; state < (State)STATES; state++)
        if (states_have(today, state) && wins_tomorrow(table, day, state))
            winning_clouds |= 1U << weather_states()->nodes[state].cloud;
    Areas needed = table_weather(table)->festivals[day];
    for (int area = 0; area < AREAS; area++) {
        const Areas fewer = (Areas)(needed & ~(1U << area));
        if (blocks_all(fewer, winning_clouds))
            needed = fewer;
    }
    return needed;
}

static StateSet next_day(const StateSet *today, Areas festivals)
{
    const StateNode *nodes = weather_states()->nodes;
    StateSet tomorrow = {};
    for (State state = 0; state < (State)STATES; state++) {
        const StateNode *node = &nodes[state];
        if (states_have(today, state) && !(node->cover & festivals))
            for (int i = 0; i < node->next_count; i++)
                states_add(&tomorrow, node->next[i]);
    }
    return tomorrow;
}

/* The set soon stops changing. */
static void pass_calm_days(StateSet *reached, int days)
{
    for (; days > 0; days--) {
        const StateSet next = next_day(reached, 0);
        if (memcmp(&next, reached, sizeof next) == 0)
            return;
        *reached = next;
    }
}

/* Drops each festival in turn, and puts it back if that lets a plan through. Going day by day
 * makes each test cheap: the states reached so far are known, and the table has the rest. Those
 * before a day on which every state is lost are all dropped. */
Outcome weather_blame(const Weather *weather, Position sky, Budget *budget, WeatherReasons *reasons)
{
    /* A state that gets this far into the calm days would get through all of them. */
    Weather *early =
        weather_copy(weather, min_int(weather->days, reasons->lost_by + DOOMED_LASTS_MAX + 1));
    for (int day = reasons->lost_by + 1; day <= early->days; day++)
        early->festivals[day] = 0;
    Table *table = table_new(early, PRICE_MOVES);
    const Outcome filled = table_fill(table, budget);
    StateSet reached = {};
    states_add(&reached, state_of(sky));
    const int first_blamed = max_int(sky_day(sky), table_last_lost_day(table));
    pass_calm_days(&reached, first_blamed - sky_day(sky));
    for (int day = first_blamed; filled == OUTCOME_WINS && day <= reasons->lost_by; day++) {
        if (early->festivals[day])
            reasons->days[day].blamed = needed_festivals(table, day, &reached);
        reached = next_day(&reached, reasons->days[day].blamed);
    }
    table_free(table);
    puzzle_free(&early->puzzle);
    return filled;
}

Outcome weather_go_to_day(const Weather *weather, int day, Budget *budget, Position *sky)
{
    if (day <= sky_day(*sky))
        return OUTCOME_WINS;
    Weather *early = weather_copy(weather, day);
    Table *table = table_new(early, PRICE_FESTIVALS);
    const Outcome filled = table_fill(table, budget);
    while (filled == OUTCOME_WINS && sky_day(*sky) < day)
        *sky = table_follow(table, *sky);
    table_free(table);
    puzzle_free(&early->puzzle);
    return filled;
}

Outcome weather_cancel_fewest(const Weather *weather, Budget *budget, Weather **remedy)
{
    Table *table = table_new(weather, PRICE_FESTIVALS);
    const Outcome filled = table_fill(table, budget);
    *remedy = filled == OUTCOME_WINS ? weather_copy(weather, weather->days) : nullptr;
    Position sky = weather->puzzle.start;
    for (int day = 1; *remedy && day <= weather->days; day++) {
        (*remedy)->festivals[day] ^= weather_spoiled(weather, day, sky_cloud(sky));
        if (day < weather->days)
            sky = table_follow(table, sky);
    }
    table_free(table);
    return filled;
}
