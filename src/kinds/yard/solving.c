/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one place that chooses between the solver for plain yards and the one for rooms. */
#include "kinds/yard/solving.h"

#include <stdlib.h>

#include "base/memory.h"
#include "kinds/yard/explain.h"
#include "kinds/yard/rooms/census.h"
#include "kinds/yard/rooms/solver.h"
#include "kinds/yard/solver/evaluate.h"
#include "kinds/yard/solver/solver.h"

static const SolverOps plain_solving = {
    .create = yard_solver_new,
    .destroy = yard_solver_free,
    .solve = yard_solve,
    .best_plan = yard_best_plan,
    .evaluate_moves = yard_evaluate_moves,
};

typedef struct {
    const Yard *yard;
    const SolverOps *ops;
    Solver *state;
} ChosenSolver;

static Solver *create(const Puzzle *puzzle)
{
    const SolverOps *ops = yard_is_plain(yard_of(puzzle)) ? &plain_solving : &rooms_solving;
    return memory_copy(&(ChosenSolver){yard_of(puzzle), ops, ops->create(puzzle)},
                       sizeof(ChosenSolver));
}

static void destroy(Solver *solver)
{
    ChosenSolver *chosen = solver;
    if (chosen)
        chosen->ops->destroy(chosen->state);
    free(chosen);
}

static Verdict solve(Solver *solver, Position position, Budget *budget)
{
    const ChosenSolver *chosen = solver;
    return chosen->ops->solve(chosen->state, position, budget);
}

static bool best_plan(Solver *solver, Position position, Plan *plan)
{
    const ChosenSolver *chosen = solver;
    return chosen->ops->best_plan && chosen->ops->best_plan(chosen->state, position, plan);
}

static Verdict solve_quickly(const Puzzle *puzzle, Budget *budget)
{
    if (yard_is_plain(yard_of(puzzle)))
        return yard_solve_quickly(puzzle, budget);
    return rooms_solving.solve_quickly(puzzle, budget);
}

static void evaluate_moves(Solver *solver, Position position, Budget *budget,
                           MoveListener *listener)
{
    const ChosenSolver *chosen = solver;
    chosen->ops->evaluate_moves(chosen->state, position, budget, listener);
}

static void explain(Solver *solver, const Position *line, size_t count, Budget *budget,
                    Explanation *explanation)
{
    const Yard *yard = ((const ChosenSolver *)solver)->yard;
    const Position here = line[count - 1];
    const Verdict par = solve(solver, line[0], budget);
    const Verdict rest = here == line[0] ? par : solve(solver, here, budget);
    yard_explain(yard, par, here, rest, budget, explanation);
}

const SolverOps yard_solving = {
    .method = "it searches from both ends, making the couplings that are lacking first, or with "
              "rooms fills a table back from the goal",
    .contest_answer = yard_contest_answer,
    .solve_quickly = solve_quickly,
    .create = create,
    .destroy = destroy,
    .solve = solve,
    .best_plan = best_plan,
    .evaluate_moves = evaluate_moves,
    .explain = explain,
    .census = yard_census,
};
