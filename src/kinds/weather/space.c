/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/space.h"

#include "kinds/weather/format.h"

/* Any seven days in a row must see rain on all four corners. That takes three moves in their six
 * nights, since the cloud covers one corner at a time. */
enum { MOVES_A_ROUND = CORNERS - 1 };

/* The days that are left, as a first stretch of up to six and then whole rounds of six. */
typedef struct {
    int first_days, rounds;
    int corners_due; /* that would dry out within the first stretch; each takes a move */
} DaysLeft;

static DaysLeft days_left(const Puzzle *puzzle, Position sky)
{
    const int days = weather_of(puzzle)->days - sky_day(sky);
    if (days == 0)
        return (DaysLeft){};
    DaysLeft left = {.first_days = (days - 1) % DRY_DAYS_MAX + 1,
                     .rounds = (days - 1) / DRY_DAYS_MAX};
    for (int corner = 0; corner < CORNERS; corner++)
        left.corners_due += sky_corner_dry_days(sky, corner) + left.first_days > DRY_DAYS_MAX;
    return left;
}

static int estimate(const Puzzle *puzzle, Position sky)
{
    const DaysLeft left = days_left(puzzle, sky);
    return left.corners_due + MOVES_A_ROUND * left.rounds;
}

static void explain_estimate(const Puzzle *puzzle, Position sky, Text *text)
{
    const DaysLeft left = days_left(puzzle, sky);
    if (left.first_days == 0) {
        text_add(text, "It is the last day.");
        return;
    }
    text_printf(text, "%d corner%s must have rain by day %d", left.corners_due,
                plural(left.corners_due), sky_day(sky) + left.first_days);
    if (left.rounds > 0)
        text_printf(text, "; then %d round%s of all four, at %d moves a round", left.rounds,
                    plural(left.rounds), MOVES_A_ROUND);
    text_add(text, ".");
}

static Label name_state(const Puzzle *, Position sky)
{
    return label_printf("day %d at %s dry %d %d %d %d", sky_day(sky), cloud_name(sky_cloud(sky)),
                        sky_corner_dry_days(sky, 0), sky_corner_dry_days(sky, 1),
                        sky_corner_dry_days(sky, 2), sky_corner_dry_days(sky, 3));
}

const Space weather_space = {
    .identity = WEATHER_IDENTITY,
    .has_free_moves = true,
    .textbook = ALGORITHM_DFS,

    .steps = weather_steps,
    .is_goal = weather_is_goal,
    .free_move = "staying",
    .estimate = estimate,
    .explain_estimate = explain_estimate,
    .name_state = name_state,
    .row = sky_cloud,
};
