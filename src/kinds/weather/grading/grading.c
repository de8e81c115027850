/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/grading/grading.h"

#include "kinds/weather/grading/contest.h"
#include "kinds/weather/grading/recipes.h"
#include "kinds/weather/grading/shrinking.h"
#include "kinds/weather/grading/trials.h"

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
