/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fresh schedules. */
#pragma once

#include "kinds/weather/rules.h"
#include "puzzle/generator.h"

enum { PARAM_DAYS };

/* A schedule with a plan: a random legal one, around which `percent` of the areas celebrate.
 * `plan`, if given, gets its cloud for each day. */
Weather *weather_random(int days, int percent, Random *random, Cloud *plan);
/* Each area with a chance of `percent`. */
Areas areas_random(int percent, Random *random);

Puzzle *weather_generate(const GeneratorParams *params, Random *random, Budget *budget,
                         Error *error);

extern const GeneratorOps weather_generator;
