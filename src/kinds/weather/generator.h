/* Fresh schedules, and one-festival changes to a schedule. */
#pragma once

#include "kinds/weather/rules.h"

enum { PARAM_DAYS };

/* A schedule with a plan: a random legal one, around which `percent` of the areas celebrate.
 * `plan`, if given, gets its cloud for each day. */
Weather *weather_random(int days, int percent, Random *random, Cloud *plan);
/* Each area with a chance of `percent`. */
Areas areas_random(int percent, Random *random);

Puzzle *weather_generate(const GeneratorParams *params, Random *random, Budget *budget,
                         Error *error);
Puzzle *weather_toggle_festival(const Puzzle *puzzle, const char *first, const char *second,
                                Text *said, Error *error);
