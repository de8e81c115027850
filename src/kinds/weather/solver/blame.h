/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Why a schedule has no plan. Each function takes a few passes over the days. It returns
 * OUTCOME_WINS if it has finished, and otherwise the outcome with which the budget stopped it. */
#pragma once

#include "kinds/weather/reasons.h"
#include "puzzle/solver.h"

/* `sky` must be lost by day `reasons->lost_by`. Finds a set of festivals that is enough to lose it,
 * and has none to spare, and puts each day's share in that day's `blamed`. */
Outcome weather_blame(const Weather *weather, Position sky, Budget *budget,
                      WeatherReasons *reasons);
/* Moves `sky` on to `day`, which it must be able to reach without raining on a festival. Where
 * several moves would do, it takes the one that table_follow does. */
Outcome weather_go_to_day(const Weather *weather, int day, Budget *budget, Position *sky);
/* Sets `remedy` to a copy of the schedule, with the fewest festivals cancelled that leave a plan.
 */
Outcome weather_cancel_fewest(const Weather *weather, Budget *budget, Weather **remedy);
