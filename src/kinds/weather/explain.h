/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Why a schedule is impossible, why a game is lost, or what winning takes. */
#pragma once

#include "kinds/weather/rules.h"
#include "puzzle/solver.h"

typedef struct {
    Areas blamed;    /* of a set of festivals that leaves no plan, and has none to spare */
    Areas cancelled; /* of a smallest set whose cancelling leaves a plan */
    bool forced;     /* on the par plan, only one move to this day wins */
} DayReasons;

typedef struct {
    int lost_by;
    int losing_day;    /* the move to this day lost the game; 0 if none did */
    int dry_area;      /* dries out at the end of the longest line, or -1 */
    DayReasons days[]; /* by day */
} WeatherReasons;

void weather_explain(Solver *solver, const Position *line, size_t count, Budget *budget,
                     Explanation *explanation);
