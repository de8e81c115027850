/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/nudge.h"

#include "kinds/weather/rules.h"

void weather_nudge(const Puzzle *puzzle, Position sky, const Plan *plan, Text *text)
{
    static const char *const corners[CORNERS] = {"north-west", "north-east", "south-west",
                                                 "south-east"};
    int moves = 0;
    for (size_t i = 0; i < plan->count; i++) {
        const Step step = puzzle_follow(puzzle, sky, plan->moves[i]);
        const int corner = cloud_corner(sky_cloud(step.position));
        if (step.cost > 0 && corner >= 0) {
            text_printf(text, "The next corner to go to is the %s.", corners[corner]);
            return;
        }
        moves += step.cost;
        sky = step.position;
    }
    if (moves == 0)
        text_add(text, "Nothing ahead is in the cloud's way.");
    else
        text_printf(text, "No corner needs a visit. Dodging the festivals takes %d move%s.", moves,
                    plural(moves));
}
