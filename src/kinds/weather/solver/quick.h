/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How far can the cloud get? That answers the judge, and is much quicker than working out par. */
#pragma once

#include "kinds/weather/rules.h"
#include "puzzle/solver.h"

/* The verdict has no cost and no move. */
Verdict weather_hold_out(const Weather *weather, Position sky, Budget *budget);

Verdict weather_solve_quickly(const Puzzle *puzzle, Budget *budget);
int weather_contest_answer(Verdict verdict);
