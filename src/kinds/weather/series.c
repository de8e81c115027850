/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A date must give the same schedule for ever. Every number here bears on that, as do
 * weather_random and weather_difficulty. */
#include "kinds/weather/series.h"

#include "base/number.h"
#include "kinds/weather/difficulty.h"
#include "kinds/weather/random_schedule.h"

enum {
    LEVELS = 16,
    DRAFT_PERCENT = 10, /* of the areas have a festival, to begin with */
    PATIENCE_A_DAY = 8, /* idle changes, for each of its days, before a draft is given up */
    ODDS_SPREAD = 3,
};

typedef struct {
    int days;
    Difficulty least, most;
} LevelSpec;

/* The least keeps a schedule from being trivial, and the most from being a guessing game: no
 * mistake stays hidden for more than the three weeks that the planner shows. */
static LevelSpec spec_of(int level)
{
    const uint64_t odds = UINT64_C(1) << level * 3 / 2;
    return (LevelSpec){.days = 6 + 2 * level,
                       .least = {.odds = odds, .hidden_days = 3 + level * 2 / 3},
                       .most = {.odds = odds * ODDS_SPREAD, .hidden_days = 4 + level}};
}

static bool is_as_hard(Difficulty some, Difficulty other)
{
    return some.odds >= other.odds && some.hidden_days >= other.hidden_days;
}

static Difficulty capped(Difficulty difficulty, Difficulty cap)
{
    return (Difficulty){difficulty.odds < cap.odds ? difficulty.odds : cap.odds,
                        min_int(difficulty.hidden_days, cap.hidden_days)};
}

/* Hard schedules are too rare to find by chance. So this climbs: it adds or cancels a festival at
 * random, and keeps the change if it leads towards the spec. Returns whether it got there. */
static bool sharpen(Weather *draft, const LevelSpec *spec, Random *random, Budget *budget)
{
    Difficulty reached = weather_difficulty(draft);
    if (!is_as_hard(spec->most, reached))
        return false;
    for (int idle = 0; !is_as_hard(reached, spec->least); idle++) {
        if (idle == PATIENCE_A_DAY * draft->days || !budget_advance(budget, 0))
            return false;
        Areas *festivals = &draft->festivals[random_between(random, 2, draft->days)];
        const Areas area = (Areas)(1U << random_below(random, AREAS));
        *festivals ^= area;
        const Difficulty found = weather_difficulty(draft);
        const Difficulty progress = capped(found, spec->least);
        const bool is_sound =
            is_as_hard(spec->most, found) && is_as_hard(found, capped(reached, spec->least));
        if (is_sound && !is_as_hard(reached, progress)) {
            reached = progress;
            idle = 0;
        } else if (!is_sound || *festivals & area) { /* a new festival stays only if it helps */
            *festivals ^= area;
        }
    }
    return true;
}

static Puzzle *endless(int level, Random *random, Budget *budget, Error *error)
{
    const LevelSpec spec = spec_of(level);
    const int days = spec.days + random_below(random, 2);
    while (budget_advance(budget, 0)) {
        Weather *draft = weather_random(days, DRAFT_PERCENT, random, nullptr);
        if (sharpen(draft, &spec, random, budget))
            return &draft->puzzle;
        puzzle_free(&draft->puzzle);
    }
    budget_report_limit(budget, error);
    return nullptr;
}

static Puzzle *daily(int day, Budget *budget, Error *error)
{
    static const int levels[] = {2, 3, 4, 5, 6, 8, 10}; /* from Monday */
    Random random = series_daily_random("weather", day);
    return endless(levels[series_weekday(day)], &random, budget, error);
}

static bool includes(const Puzzle *)
{
    return true;
}

const GeneratedSeries weather_series[] = {
    {.name = "weather",
     .proper_name = "Weather",
     .includes = includes,
     .daily = daily,
     .levels = LEVELS,
     .endless = endless},
    {},
};
