/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Distances in a yard without rooms. Each group is solved apart. All that a search learns is kept,
 * since it bounds the distances of the positions next to it. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/solver.h"

Solver *yard_solver_new(const Puzzle *puzzle);
void yard_solver_free(Solver *solver);
const Yard *yard_solver_yard(const Solver *solver);
Verdict yard_solve(Solver *solver, Position position, Budget *budget);
bool yard_best_plan(Solver *solver, Position position, Plan *plan);

Verdict yard_solve_quickly(const Puzzle *puzzle, Budget *budget);
int yard_contest_answer(Verdict verdict);
