/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/solver/blame.h"

#include "base/number.h"
#include "kinds/weather/solver/table.h"

/* Whether a state would win if today's festivals were no object. */
static bool wins_tomorrow(Table *table, int day, State state)
{
    const StateNode *node = &weather_states()->nodes[state];
    for (int i = 0; i < node->next_count && day < table_weather(table)->days; i++)
        if (table_read(table, day + 1, node->next[i]).outcome == OUTCOME_WINS)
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
    StateSet tomorrow = {0};
    for (State state = 0; state < (State)STATES; state++) {
        const StateNode *node = &weather_states()->nodes[state];
        if (states_have(today, state) && !(node->cover & festivals))
            for (int i = 0; i < node->next_count; i++)
                states_add(&tomorrow, node->next[i]);
    }
    return tomorrow;
}

/* Drops each festival in turn, and puts it back if that lets a plan through. Going day by day
 * makes each test cheap: the states reached so far are known, and the table has the rest. */
Outcome weather_blame(const Weather *weather, Position sky, Budget *budget, WeatherReasons *reasons)
{
    Weather *early = weather_copy(weather);
    for (int day = reasons->lost_by + 1; day <= early->days; day++)
        early->festivals[day] = 0;
    Table *table = table_new(early, PRICE_MOVES);
    const Outcome filled = table_fill(table, budget);
    StateSet reached = {0};
    states_add(&reached, state_of(sky));
    for (int day = sky_day(sky); filled == OUTCOME_WINS && day <= reasons->lost_by; day++) {
        if (early->festivals[day])
            reasons->days[day].blamed = needed_festivals(table, day, &reached);
        reached = next_day(&reached, reasons->days[day].blamed);
    }
    table_free(table);
    puzzle_free(&early->puzzle);
    return filled;
}

Outcome weather_find_cancellations(const Weather *weather, Budget *budget, WeatherReasons *reasons)
{
    Table *table = table_new(weather, PRICE_FESTIVALS);
    const Outcome filled = table_fill(table, budget);
    Position sky = weather->puzzle.start;
    for (int day = 1; filled == OUTCOME_WINS && day <= weather->days; day++) {
        reasons->days[day].cancelled = weather_spoiled(weather, day, sky_cloud(sky));
        if (day < weather->days)
            sky = table_follow(table, sky);
    }
    table_free(table);
    return filled;
}
