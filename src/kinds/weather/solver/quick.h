/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The judge's question alone: is there a plan? Much quicker than working out par. */
#pragma once

#include "kinds/weather/rules.h"
#include "puzzle/solver.h"

Verdict weather_solve_quickly(const Puzzle *puzzle, Budget *budget);
int weather_contest_answer(Verdict verdict);
