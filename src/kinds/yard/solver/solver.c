/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/solver.h"

#include <stdlib.h>

#include "base/map.h"
#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/solver/bidirectional.h"

typedef struct {
    int moves;
    Position next; /* one move nearer the goal */
} Distance;

typedef struct {
    const Yard *yard;
    int group_count;
    Group groups[YARD_LINES_MAX];
    Map distances; /* of positions that differ from the goal in one group at most */
} YardSolver;

Solver *yard_solver_new(const Puzzle *puzzle)
{
    YardSolver *solver = memory_new(1, sizeof *solver);
    solver->yard = yard_of(puzzle);
    solver->group_count = yard_groups(solver->yard, solver->groups);
    solver->distances.value_size = sizeof(Distance);
    map_put(&solver->distances, solver->yard->goal, &(Distance){0, solver->yard->goal});
    return solver;
}

void yard_solver_free(Solver *solver)
{
    if (solver)
        map_clear(&((YardSolver *)solver)->distances);
    free(solver);
}

const Yard *yard_solver_yard(const Solver *solver)
{
    return ((const YardSolver *)solver)->yard;
}

/* A move changes the distance by one at most. Sets `fallback` to the best known way on. */
static Bounds bounds_from_neighbours(const YardSolver *solver, Position position,
                                     Distance *fallback)
{
    Bounds bounds = {.at_least = 1, .beat = YARD_WAY_MAX};
    Step steps[STEPS_MAX];
    const int count = yard_steps(&solver->yard->puzzle, position, steps);
    for (int i = 0; i < count; i++) {
        const Distance *known = map_find(&solver->distances, steps[i].position);
        if (!known)
            continue;
        bounds.at_least = max_int(bounds.at_least, known->moves - 1);
        if (known->moves + 1 < bounds.beat) {
            bounds.beat = known->moves + 1;
            *fallback = (Distance){bounds.beat, steps[i].position};
        }
    }
    return bounds;
}

static void remember(YardSolver *solver, const Way *way)
{
    for (int i = 0; i < way->moves; i++)
        if (!map_find(&solver->distances, way->positions[i]))
            map_put(&solver->distances, way->positions[i],
                    &(Distance){way->moves - i, way->positions[i + 1]});
}

/* For a position that differs from the goal in this group only. */
static Outcome measure(YardSolver *solver, const Group *group, Position position, Budget *budget,
                       Distance *distance)
{
    if (!map_find(&solver->distances, position)) {
        const Bounds bounds = bounds_from_neighbours(solver, position, distance);
        Way way;
        const Outcome outcome =
            yard_search_both_ways(group, position, solver->yard->goal, bounds, budget, &way);
        if (outcome == OUTCOME_WINS) {
            remember(solver, &way);
        } else if (outcome == OUTCOME_LOST) {
            map_put(&solver->distances, position, distance);
        } else {
            distance->moves = outcome == OUTCOME_UNPROVED ? way.moves : 0;
            return outcome;
        }
    }
    *distance = *(const Distance *)map_find(&solver->distances, position);
    return OUTCOME_WINS;
}

Verdict yard_solve(Solver *any_solver, Position position, Budget *budget)
{
    YardSolver *solver = any_solver;
    const Yard *yard = solver->yard;
    for (int i = 0; i < solver->group_count; i++)
        if (group_obstacle(&solver->groups[i], position, yard->goal) != OBSTACLE_NONE)
            return (Verdict){.outcome = OUTCOME_LOST};

    Verdict verdict = {.outcome = OUTCOME_WINS};
    for (int i = 0; i < solver->group_count && verdict.outcome == OUTCOME_WINS; i++) {
        const Group *group = &solver->groups[i];
        Distance distance = {0};
        verdict.outcome = measure(solver, group, group_transplant(group, position, yard->goal),
                                  budget, &distance);
        if (verdict.outcome == OUTCOME_WINS && verdict.cost == 0 && distance.moves > 0)
            verdict.best = space_move_between(yard_kind.space, &yard->puzzle, position,
                                              group_transplant(group, distance.next, position));
        verdict.cost += distance.moves;
    }
    return verdict;
}

Verdict yard_solve_quickly(const Puzzle *puzzle, Budget *budget)
{
    Solver *solver = yard_solver_new(puzzle);
    const Verdict verdict = yard_solve(solver, puzzle->start, budget);
    yard_solver_free(solver);
    return verdict;
}

Verdict yard_plan_reproducibly(const Yard *yard, Budget *budget, Plan *plan)
{
    Solver *solver = yard_solver_new(&yard->puzzle);
    Position position = yard->puzzle.start;
    const Verdict verdict = yard_solve(solver, position, budget);
    while (verdict.outcome == OUTCOME_WINS && position != yard->goal) {
        const Move best = yard_solve(solver, position, budget).best;
        plan_add(plan, best);
        position = puzzle_follow(&yard->puzzle, position, best).position;
    }
    yard_solver_free(solver);
    return verdict;
}

int yard_contest_answer(Verdict verdict)
{
    return verdict.outcome == OUTCOME_WINS ? verdict.cost : -1;
}
