/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Part of a hint: the corner that comes next, but not the way or the day. */
#pragma once

#include "puzzle/puzzle.h"

void weather_nudge(const Puzzle *puzzle, Position sky, const Plan *plan, Text *text);
