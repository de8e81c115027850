/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The facts of an explanation, which the solver finds and the view marks on the board. */
#pragma once

#include "kinds/weather/rules.h"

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
