/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/space.h"

#include "kinds/weather/rules.h"

const Space weather_space = {
    .steps = weather_steps,
    .is_goal = weather_is_goal,
    .identity = WEATHER_IDENTITY,
    .has_free_moves = true,
    .textbook = ALGORITHM_DFS,
};
