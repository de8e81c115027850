/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Festivals drawn at random, from which generators and tests start. */
#pragma once

#include "base/random.h"
#include "kinds/weather/rules.h"

/* A schedule with a plan: a random legal one, around which `percent` of the areas celebrate.
 * `plan`, if given, gets its cloud for each day. */
Weather *weather_random(int days, int percent, Random *random, Cloud *plan);
/* Each area with a chance of `percent`. */
Areas areas_random(int percent, Random *random);
