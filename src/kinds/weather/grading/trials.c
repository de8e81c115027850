/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/grading/trials.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/weather/grading/contest.h"
#include "kinds/weather/grading/recipes.h"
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

static Puzzle *weather_trial(TrialSize size, Random *random)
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

static void weather_simplify(const Puzzle *puzzle, ShrinkCandidates *candidates)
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

const GradingOps weather_grading = {
    .trial = weather_trial,
    .simplify = weather_simplify,
    .recipes = weather_recipes,
    .inspect = weather_inspect,
    .notation = "A plan has a move for each day after the first: N1 blows the cloud one square\n"
                "north, E2 two squares east, and so on, and . leaves it where it is.",
    .describe_shortfall = weather_describe_shortfall,
    .summarize = weather_summarize,
    .judges_layout = &weather_judges_layout,
};
