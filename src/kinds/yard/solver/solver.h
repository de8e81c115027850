/* Exact distances in a yard. Each group is solved apart, and every distance that a search proves
 * is kept, since it bounds those of the positions next to it. */
#pragma once

#include "kinds/yard/rules.h"

Solver *yard_solver_new(const Puzzle *puzzle);
void yard_solver_free(Solver *solver);
const Yard *yard_solver_yard(const Solver *solver);
Verdict yard_judge(Solver *solver, Position position, Effort *effort);

Verdict yard_decide(const Puzzle *puzzle, Effort *effort);
int yard_answer(Verdict verdict);
