/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/grading/trials.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/weather/random_schedule.h"

/* Each twist makes the answer hinge on one rule. */
typedef enum {
    TWIST_NONE,
    TWIST_ON_THE_PLAN, /* a festival where the plan rains */
    TWIST_JUMP,        /* one day forces the cloud anywhere, perhaps diagonally */
    TWIST_LINGER,      /* the plan stands still for a day, which may dry a corner out */
    TWIST_SHUT_AREA,   /* festivals in one area for six days or for seven */
    TWIST_COUNT
} Twist;

static int choose_days(TrialSize size, Random *random)
{
    static const int fewest[] = {1, 6, 15, WEATHER_CONTEST_DAYS - 1};
    static const int most[] = {7, 16, 60, WEATHER_CONTEST_DAYS};
    return random_between(random, fewest[size], most[size]);
}

/* The first and last days are where programs slip. */
static int choose_day(const Weather *weather, Random *random)
{
    const int day = random_between(random, 1, weather->days);
    return random_chance(random, 15) ? 1 : random_chance(random, 35) ? weather->days : day;
}

static void shut_area(Weather *weather, int last, Random *random)
{
    const int any = random_below(random, AREAS);
    const int area = random_chance(random, 80) ? corner_areas[any % CORNERS] : any;
    const int length = random_between(random, DRY_DAYS_MAX, DRY_DAYS_MAX + 1);
    last = min_int(weather->days, max_int(last, length));
    for (int day = max_int(1, last - length + 1); day <= last; day++)
        weather->festivals[day] |= (Areas)(1U << area);
}

static void twist(Weather *weather, const Cloud *plan, Random *random)
{
    const int day = choose_day(weather, random);
    Areas *festivals = &weather->festivals[day];
    switch ((Twist)random_below(random, TWIST_COUNT)) {
    case TWIST_ON_THE_PLAN:
        for (const Areas before = *festivals; *festivals == before;)
            *festivals |= (Areas)(cloud_cover(plan[day]) & 1U << random_below(random, AREAS));
        break;
    case TWIST_JUMP:
        *festivals = (Areas)~cloud_cover(random_below(random, CLOUDS));
        break;
    case TWIST_LINGER:
        memmove(festivals + 1, festivals, (size_t)(weather->days - day) * sizeof *festivals);
        break;
    case TWIST_SHUT_AREA:
        shut_area(weather, day, random);
        break;
    default:
        break;
    }
}

Puzzle *weather_trial(TrialSize size, Random *random)
{
    /* At 100 the plan is the only one, so a program has to know every rule that it uses. */
    static const int percents[] = {0, 0, 10, 30, 60, 100, 100, 100};
    const int percent = percents[random_below(random, COUNT_OF(percents))];
    Cloud plan[WEATHER_CONTEST_DAYS + 1];
    Weather *weather = weather_random(choose_days(size, random), percent, random, plan);
    /* An open year that fails only at its end is the worst case for a search. */
    if (percent == 0 && size >= TRIAL_MEDIUM && random_chance(random, 60))
        shut_area(weather, weather->days, random);
    else
        twist(weather, plan, random);
    return &weather->puzzle;
}
