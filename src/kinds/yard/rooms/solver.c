/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A small yard is answered from its table. In a large one, beam searches lower the upper bound and
 * searches from both ends raise the lower one, by turns, until the two meet. */
#include "kinds/yard/rooms/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/progress.h"
#include "kinds/yard/rooms/bidirectional.h"
#include "kinds/yard/rooms/canonical.h"
#include "kinds/yard/rooms/good_plan.h"
#include "kinds/yard/rooms/known_plans.h"
#include "kinds/yard/rooms/ranking.h"
#include "kinds/yard/rooms/reach.h"
#include "kinds/yard/rooms/table_cache.h"

/* A table's work is its positions times the exchange lines. These fill in about a hundredth of a
 * second, and in half a second. */
enum { INSTANT_TABLE_WORK = 2000000, QUICK_TABLE_WORK = 50000000 };

enum { FIRST_WIDTH = 16, SURE_WIDTH = 1024, LAST_WIDTH = 16384, BEAM_MOVES_MAX = 250 };

typedef struct {
    CanonicalYard canonical;
    uint64_t table_work;
    DistanceTable *_Atomic table;
    KnownPlans known;
} RoomsSolver;

/* One position that can be won, and the bounds on its distance. */
typedef struct {
    RoomsSolver *solver;
    const Yard *yard;
    Position position;
    Budget *budget;
    int at_least;
    int at_most;  /* 0 while there is no plan */
    size_t width; /* of the last beam */
} Question;

static Solver *create(const Puzzle *puzzle)
{
    RoomsSolver *solver = memory_new(1, sizeof *solver);
    const Yard *yard = &solver->canonical.yard;
    canonical_init(&solver->canonical, yard_of(puzzle));
    solver->table_work = yard_position_count(yard) * (uint64_t)yard->link_count;
    known_plans_init(&solver->known, yard);
    return solver;
}

static void destroy(Solver *any_solver)
{
    RoomsSolver *solver = any_solver;
    distances_close(solver->table);
    known_plans_free(&solver->known);
    free(solver);
}

static bool is_settled(const Question *question)
{
    return question->at_least == question->at_most;
}

static void raise_bound(Question *question, int at_least)
{
    question->budget->bound = question->at_least = max_int(question->at_least, at_least);
}

/* Frees the plan. */
static void keep_plan(Question *question, Plan *plan)
{
    KnownPlan best;
    known_plans_add(&question->solver->known, question->position, plan, false);
    known_plans_find(&question->solver->known, question->position, &best);
    question->budget->at_most = question->at_most = best.moves;
    plan_free(plan);
}

/* A move changes the distance by one at most. */
static void ask_neighbours(Question *question)
{
    KnownPlans *known = &question->solver->known;
    Step steps[STEPS_MAX];
    const int count = yard_steps(&question->yard->puzzle, question->position, steps);
    for (const Step *step = steps; step < steps + count; step++) {
        KnownPlan rest;
        if (!known_plans_find(known, step->position, &rest))
            continue;
        raise_bound(question, rest.proved ? rest.moves - 1 : 0);
        Plan plan = {};
        plan_add(&plan, step->move);
        known_plans_follow(known, step->position, &plan);
        keep_plan(question, &plan);
    }
}

static void widen_beam(Question *question, Budget *budget)
{
    question->width = question->width ? 4 * question->width : FIRST_WIDTH;
    const int most = question->at_most ? question->at_most - 1 : BEAM_MOVES_MAX;
    Plan plan = {};
    if (rooms_search_beam(question->yard, question->position, question->width, most, budget, &plan))
        keep_plan(question, &plan);
}

/* It takes a few megabytes and milliseconds at most, which no budget is asked for. */
static void find_first_plan(Question *question)
{
    Budget own = {.memory_limit = SIZE_MAX, .whole = question->budget};
    while (question->at_most == 0 && question->width < SURE_WIDTH)
        widen_beam(question, &own);
}

/* Searches within a bound that grows: by one while the bound keeps most positions out, and faster
 * once it makes little difference. Stops when the question is settled, or at a limit. */
static void close_in(Question *question)
{
    enum { STATES_PER_WIDTH = 1000, FEW_STATES = 10000, SLOW_GROWTH = 4 };
    Budget *budget = question->budget;
    uint64_t states = 0;
    for (int stride = 1; !is_settled(question);) {
        int most = question->at_least + stride - 1;
        /* With the best plan so near, one round does for two. */
        if (question->at_most && question->at_most - most <= 2 * stride - 1)
            most = question->at_most - 1;
        const uint64_t before = budget->states;
        Plan plan = {};
        const Verdict verdict =
            rooms_search_both_ways(question->yard, question->position, most, budget, &plan);
        raise_bound(question, verdict.outcome == OUTCOME_LOST ? most + 1 : verdict.cost);
        if (verdict.outcome == OUTCOME_WINS)
            keep_plan(question, &plan);
        if (verdict.outcome != OUTCOME_LOST)
            return;
        const uint64_t stored = budget->states - before;
        stride *= stored > FEW_STATES && stored < SLOW_GROWTH * states ? 2 : 1;
        states = stored;
        while (!is_settled(question) && question->width < LAST_WIDTH &&
               question->width * STATES_PER_WIDTH < states)
            widen_beam(question, budget);
    }
}

static Verdict read_table(DistanceTable *table, Position position, Budget *budget)
{
    Verdict verdict = distances_solve(table, position, budget);
    if (verdict.outcome == OUTCOME_WINS && verdict.cost > 0)
        verdict.best = distances_best_step(table, position).move;
    return verdict;
}

static bool is_out_of_memory(const Budget *budget)
{
    return budget->limit_hit == LIMIT_MEMORY || budget->limit_hit == LIMIT_SYSTEM_MEMORY;
}

static Verdict conclude(Question *question)
{
    const Limit limit = question->budget->limit_hit;
    if (limit != LIMIT_CANCELLED)
        find_first_plan(question);
    while (!is_settled(question) && is_out_of_memory(question->budget) &&
           question->width < LAST_WIDTH)
        widen_beam(question, question->budget);
    if (!is_settled(question))
        return (Verdict){.outcome = outcome_of_limit(question->budget),
                         .cost = question->at_least,
                         .at_most = question->at_most};
    Plan plan = {};
    known_plans_follow(&question->solver->known, question->position, &plan);
    known_plans_add(&question->solver->known, question->position, &plan, true);
    const Verdict verdict = {
        .outcome = OUTCOME_WINS, .cost = (int)plan.count, .best = plan.moves[0]};
    plan_free(&plan);
    return verdict;
}

static Verdict answer(Question *question)
{
    RoomsSolver *solver = question->solver;
    Needs needs;
    needs_of_goal(&needs, question->yard);
    raise_bound(question, max_int(1, needs_lacking(&needs, question->position)));
    ask_neighbours(question);
    if (solver->table_work > INSTANT_TABLE_WORK)
        find_first_plan(question);
    if (!solver->table) {
        close_in(question);
        /* A table takes a byte for each position, and a search some twenty. */
        if (!is_settled(question) && is_out_of_memory(question->budget))
            solver->table = distances_open(question->yard, question->budget);
    }
    if (solver->table) {
        const Verdict verdict = read_table(solver->table, question->position, question->budget);
        if (verdict.outcome == OUTCOME_WINS)
            return verdict;
        raise_bound(question, verdict.cost);
    }
    return conclude(question);
}

/* Returns whether there is one. */
static bool open_quick_table(RoomsSolver *solver, Budget *budget)
{
    if (!solver->table && solver->table_work <= QUICK_TABLE_WORK)
        solver->table = distances_open(&solver->canonical.yard, budget);
    return solver->table != nullptr;
}

static Verdict measure(RoomsSolver *solver, Position position, Budget *budget)
{
    const Yard *yard = &solver->canonical.yard;
    if (open_quick_table(solver, budget) && distances_knows(solver->table, position))
        return read_table(solver->table, position, budget);
    KnownPlan known;
    const bool has_plan = known_plans_find(&solver->known, position, &known);
    if (known.proved)
        return (Verdict){.outcome = OUTCOME_WINS, .cost = known.moves, .best = known.first};
    if (!has_plan && !yard_can_be_won(yard, position))
        return (Verdict){.outcome = OUTCOME_LOST};
    budget->at_most = 0;
    return answer(
        &(Question){.solver = solver, .yard = yard, .position = position, .budget = budget});
}

static Verdict solve(Solver *any_solver, Position position, Budget *budget)
{
    RoomsSolver *solver = any_solver;
    return measure(solver, canonical_position(&solver->canonical, position), budget);
}

Verdict rooms_solve_within(Solver *any_solver, Position original, int most, Budget *budget)
{
    RoomsSolver *solver = any_solver;
    const Position position = canonical_position(&solver->canonical, original);
    const Verdict verdict = open_quick_table(solver, budget)
                                ? distances_solve_within(solver->table, position, most, budget)
                                : measure(solver, position, budget);
    return verdict.outcome == OUTCOME_WINS && verdict.cost > most
               ? (Verdict){.outcome = OUTCOME_LOST}
               : verdict;
}

static Verdict solve_quickly(const Puzzle *puzzle, Budget *budget)
{
    Solver *solver = create(puzzle);
    const Verdict verdict = solve(solver, puzzle->start, budget);
    destroy(solver);
    return verdict;
}

static bool best_plan(Solver *any_solver, Position original, Plan *plan)
{
    RoomsSolver *solver = any_solver;
    Position position = canonical_position(&solver->canonical, original);
    DistanceTable *table = solver->table;
    if (!table || !distances_knows(table, position))
        return known_plans_follow(&solver->known, position, plan);
    const Verdict verdict = distances_solve(table, position, &(Budget){});
    for (int i = 0; i < verdict.cost; i++) {
        const Step step = distances_best_step(table, position);
        plan_add(plan, step.move);
        position = step.position;
    }
    return verdict.outcome == OUTCOME_WINS;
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
    .best_plan = best_plan,
    .evaluate_moves = evaluate_moves,
};
