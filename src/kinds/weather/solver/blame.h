/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which festivals are at fault. Both take a few passes over the days, and fill in `reasons`.
 * They return OUTCOME_WINS when done, or else what stopped them. */
#pragma once

#include "kinds/weather/reasons.h"
#include "puzzle/solver.h"

/* Sets `blamed`, for a position that is lost by `reasons->lost_by`. */
Outcome weather_blame(const Weather *weather, Position sky, Budget *budget,
                      WeatherReasons *reasons);
/* Sets `cancelled`. */
Outcome weather_find_cancellations(const Weather *weather, Budget *budget, WeatherReasons *reasons);
