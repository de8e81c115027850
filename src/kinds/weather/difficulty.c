/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/difficulty.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/weather/solver/states.h"

constexpr uint64_t CERTAIN = UINT64_C(1) << 62;

/* What lies ahead of a state on some day. */
typedef struct {
    uint64_t chance; /* of a win, out of CERTAIN */
    int last_day;    /* that can be reached; 0 until this is filled in */
    int hidden_days;
} Prospect;

typedef struct {
    const Weather *weather;
    const StateNode *nodes;
    Prospect (*prospects)[STATES]; /* by day */
} Survey;

static const Prospect *look_ahead(const Survey *survey, int day, State state)
{
    Prospect *prospect = &survey->prospects[day][state];
    const int days = survey->weather->days;
    if (prospect->last_day)
        return prospect;
    *prospect = (Prospect){.chance = day == days ? CERTAIN : 0, .last_day = day};
    const StateNode *node = &survey->nodes[state];
    uint64_t fifths = 0; /* the sum of five chances could overflow */
    int choices = 0;
    for (int i = 0; i < node->next_count && day < days; i++) {
        const StateNode *next = &survey->nodes[node->next[i]];
        if (next->cover & survey->weather->festivals[day + 1])
            continue;
        const Prospect *after = look_ahead(survey, day + 1, node->next[i]);
        const int hidden = after->last_day == days ? after->hidden_days : after->last_day - day;
        prospect->last_day = max_int(prospect->last_day, after->last_day);
        prospect->hidden_days = max_int(prospect->hidden_days, hidden);
        fifths += after->chance / CLOUD_CHOICES;
        choices += day + 1 + next->lasts >= days;
    }
    if (choices > 0)
        prospect->chance = fifths / (uint64_t)choices * CLOUD_CHOICES;
    return prospect;
}

Difficulty weather_difficulty(const Weather *weather)
{
    const Survey survey = {weather, weather_states()->nodes,
                           memory_new((size_t)weather->days + 1, sizeof *survey.prospects)};
    Difficulty difficulty = {};
    if (!weather_spoiled(weather, 1, CLOUD_AT_START)) {
        const Prospect *start = look_ahead(&survey, 1, state_of(weather->puzzle.start));
        difficulty.odds = start->chance ? CERTAIN / start->chance : 0;
        difficulty.hidden_days = start->hidden_days;
    }
    free(survey.prospects);
    return difficulty;
}
