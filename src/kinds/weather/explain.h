/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Why a schedule is impossible, why a game is lost, or what winning takes. */
#pragma once

#include "kinds/weather/reasons.h"
#include "puzzle/solver.h"

void weather_explain(Solver *solver, const Position *line, size_t count, Budget *budget,
                     Explanation *explanation);
