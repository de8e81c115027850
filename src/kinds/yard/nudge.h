/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Part of a hint: which cars to move, and to what purpose. */
#pragma once

#include "puzzle/puzzle.h"

void yard_nudge(const Puzzle *puzzle, Position position, const Plan *plan, Text *text);
