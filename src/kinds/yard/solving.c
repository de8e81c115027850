/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solving.h"

#include "kinds/yard/explain.h"
#include "kinds/yard/solver/evaluate.h"
#include "kinds/yard/solver/solver.h"

const SolverOps yard_solving = {
    .method = "it searches from both ends, and tries first the moves that make a coupling that is "
              "lacking",
    .contest_answer = yard_contest_answer,
    .solve_quickly = yard_solve_quickly,
    .create = yard_solver_new,
    .destroy = yard_solver_free,
    .solve = yard_solve,
    .evaluate_moves = yard_evaluate_moves,
    .explain = yard_explain,
};
