/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How hard a schedule is for a person. The measures are whole numbers, and facts about all of its
 * plans, so they are the same on every machine and with any solver. */
#pragma once

#include "kinds/weather/rules.h"

typedef struct {
    /* A player who heeds tomorrow's festivals and the corners, but else picks at random, wins once
     * in this many games. 0 if there is no plan, or the odds are too long to count. */
    uint64_t odds;
    /* The most days from a move that loses to the day on which a rule must break. A player who
     * looks this far ahead never has to guess. */
    int hidden_days;
} Difficulty;

/* For schedules of weeks, not years: it takes 16 kB for each day. */
Difficulty weather_difficulty(const Weather *weather);
