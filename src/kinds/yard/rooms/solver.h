/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The solver for yards with rooms or open goals. docs/solvers.md has the methods. */
#pragma once

#include "puzzle/solver.h"

/* It leaves `method`, `contest_answer` and `explain` to the yard's own table. */
extern const SolverOps rooms_solving;

/* For asking about very many positions: it sets no `best`, and is LOST beyond `most` moves. */
Verdict rooms_solve_within(Solver *any_solver, Position original, int most, Budget *budget);
