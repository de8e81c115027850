/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "kinds/yard/rooms/canonical.h"
#include "kinds/yard/rooms/reach.h"
#include "kinds/yard/rooms/table_cache.h"

typedef struct {
    CanonicalYard canonical;
    DistanceTable *table;
} RoomsSolver;

static Solver *create(const Puzzle *puzzle)
{
    RoomsSolver *solver = memory_new(1, sizeof *solver);
    canonical_init(&solver->canonical, yard_of(puzzle));
    return solver;
}

static void destroy(Solver *any_solver)
{
    RoomsSolver *solver = any_solver;
    distances_close(solver->table);
    free(solver);
}

static Verdict measure(RoomsSolver *solver, Position position, Budget *budget)
{
    const Yard *yard = &solver->canonical.yard;
    if (!solver->table)
        solver->table = distances_open(yard, budget);
    if (!(solver->table && distances_knows(solver->table, position)) &&
        !yard_can_be_won(yard, position))
        return (Verdict){.outcome = OUTCOME_LOST};
    if (!solver->table)
        return (Verdict){.outcome = outcome_of_limit(budget), .cost = 1};
    Verdict verdict = distances_solve(solver->table, position, budget);
    if (verdict.outcome == OUTCOME_WINS && verdict.cost > 0)
        verdict.best = distances_best_step(solver->table, position).move;
    return verdict;
}

static Verdict solve(Solver *any_solver, Position position, Budget *budget)
{
    RoomsSolver *solver = any_solver;
    return measure(solver, canonical_position(&solver->canonical, position), budget);
}

static Verdict solve_quickly(const Puzzle *puzzle, Budget *budget)
{
    Solver *solver = create(puzzle);
    const Verdict verdict = solve(solver, puzzle->start, budget);
    destroy(solver);
    return verdict;
}

static void evaluate_moves(Solver *any_solver, Position position, Budget *budget,
                           MoveListener *listener)
{
    RoomsSolver *solver = any_solver;
    Step steps[STEPS_MAX];
    const int count = yard_steps(&solver->canonical.yard.puzzle,
                                 canonical_position(&solver->canonical, position), steps);
    for (int i = 0; i < count; i++) {
        const Verdict verdict = measure(solver, steps[i].position, budget);
        if (verdict.outcome != OUTCOME_WINS && verdict.outcome != OUTCOME_LOST)
            return;
        listener->proved(listener, i, (Verdict){.outcome = verdict.outcome, .cost = verdict.cost});
    }
}

const SolverOps rooms_solving = {
    .solve_quickly = solve_quickly,
    .create = create,
    .destroy = destroy,
    .solve = solve,
    .evaluate_moves = evaluate_moves,
};
