/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fresh schedules. */
#pragma once

#include "kinds/weather/rules.h"
#include "puzzle/generator.h"

enum { PARAM_DAYS };

Puzzle *weather_generate(const GeneratorParams *params, Random *random, Budget *budget,
                         Error *error);

extern const GeneratorOps weather_generator;
