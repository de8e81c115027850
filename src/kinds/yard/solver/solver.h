/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Exact distances in a yard. Each group is solved apart, and every distance that a search proves
 * is kept, since it bounds those of the positions next to it. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/solver.h"

Solver *yard_solver_new(const Puzzle *puzzle);
void yard_solver_free(Solver *solver);
const Yard *yard_solver_yard(const Solver *solver);
Verdict yard_solve(Solver *solver, Position position, Budget *budget);

Verdict yard_solve_quickly(const Puzzle *puzzle, Budget *budget);
/* Solves the start and adds a shortest plan, or nothing if none is proved. Seeded puzzles are made
 * from these plans, so the choice among equals, and the count of states, must never change. */
Verdict yard_plan_reproducibly(const Yard *yard, Budget *budget, Plan *plan);
int yard_contest_answer(Verdict verdict);
