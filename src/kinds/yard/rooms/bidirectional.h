/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A shortest plan in a yard that is too large for a table: breadth-first search from both ends,
 * which leaves out the positions that lack too much to be on a plan within its bound. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/solver.h"

/* `start` must not be a goal. The verdict is lost if no plan has `most` moves or fewer. If it wins,
 * the moves are added to `plan`. It raises the budget's `bound` as it goes. */
Verdict rooms_search_both_ways(const Yard *yard, Position start, int most, Budget *budget,
                               Plan *plan);
