/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which festivals are at fault. Each of these takes a few passes over the days, and returns
 * OUTCOME_WINS when done, or else what stopped them. */
#pragma once

#include "kinds/weather/reasons.h"
#include "puzzle/solver.h"

/* Sets `blamed`, for a position that is lost by `reasons->lost_by`. */
Outcome weather_blame(const Weather *weather, Position sky, Budget *budget,
                      WeatherReasons *reasons);
/* Takes `sky` on to `day`, which it can reach, by the line that has the first place on each day. */
Outcome weather_go_to_day(const Weather *weather, int day, Budget *budget, Position *sky);
/* Sets `remedy` to a new schedule that has a plan, and lacks as few of the festivals as it can. */
Outcome weather_cancel_fewest(const Weather *weather, Budget *budget, Weather **remedy);
