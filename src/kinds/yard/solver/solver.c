/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/solver.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/map.h"
#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/solver/shortest.h"
#include "kinds/yard/solver/sorting.h"

typedef struct {
    int at_least, at_most;
    Position next; /* its `at_most` is lower */
} Distance;

typedef struct {
    const Yard *yard;
    int group_count;
    Group groups[YARD_LINES_MAX];
    Position goals[YARD_LINES_MAX]; /* each group's part */
    Map distances;                  /* of positions that have the cars of one group only */
    pthread_mutex_t lock;           /* to change those, or to read them from another thread */
} YardSolver;

Solver *yard_solver_new(const Puzzle *puzzle)
{
    YardSolver *solver = memory_new(1, sizeof *solver);
    solver->yard = yard_of(puzzle);
    solver->group_count = yard_groups(solver->yard, solver->groups);
    solver->distances.value_size = sizeof(Distance);
    for (int i = 0; i < solver->group_count; i++) {
        solver->goals[i] = group_part(&solver->groups[i], solver->yard->goal);
        map_put(&solver->distances, solver->goals[i], &(Distance){});
    }
    pthread_mutex_init(&solver->lock, nullptr);
    return solver;
}

void yard_solver_free(Solver *any_solver)
{
    YardSolver *solver = any_solver;
    if (!solver)
        return;
    pthread_mutex_destroy(&solver->lock);
    map_clear(&solver->distances);
    free(solver);
}

const Yard *yard_solver_yard(const Solver *solver)
{
    return ((const YardSolver *)solver)->yard;
}

static const Distance *find_distance(const YardSolver *solver, int group, Position position)
{
    return map_find(&solver->distances, group_part(&solver->groups[group], position));
}

static void learn(YardSolver *solver, Position position, Distance distance)
{
    pthread_mutex_lock(&solver->lock);
    const Distance *known = map_find(&solver->distances, position);
    Distance merged = known && known->at_most <= distance.at_most ? *known : distance;
    merged.at_least = max_int(distance.at_least, known ? known->at_least : 0);
    map_put(&solver->distances, position, &merged);
    pthread_mutex_unlock(&solver->lock);
}

/* From the goal back, so that another thread always finds a whole plan. */
static void learn_way(YardSolver *solver, const Way *way, int at_least)
{
    for (int i = way->moves - 1; i >= 0; i--)
        learn(solver, way->positions[i],
              (Distance){max_int(1, at_least - i), way->moves - i, way->positions[i + 1]});
}

/* What a query shows of its start holds less and less along the best known plan. */
static void learn_from(YardSolver *solver, const Query *query)
{
    learn_way(solver, &query->best, 0);
    Position position = query->start;
    for (int at_least = query->bounds.at_least; at_least > 0; at_least--) {
        const Distance *known = map_find(&solver->distances, position);
        if (!known)
            return;
        const Distance distance = {at_least, known->at_most, known->next};
        learn(solver, position, distance);
        position = distance.next;
    }
}

/* A move changes the distance by one at most. */
static void learn_from_neighbours(YardSolver *solver, const Group *group, Position position)
{
    Position neighbours[STEPS_MAX];
    for (int i = 0, count = group_neighbours(group, position, neighbours); i < count; i++) {
        const Distance *known = map_find(&solver->distances, neighbours[i]);
        if (known && known->at_most < YARD_WAY_MAX)
            learn(solver, position,
                  (Distance){max_int(1, known->at_least - 1), known->at_most + 1, neighbours[i]});
    }
}

/* Adds up the groups. One that has no plan yet gets the one that needs no search. */
static Verdict sum_up(YardSolver *solver, Position position)
{
    Verdict verdict = {};
    for (int i = 0; i < solver->group_count; i++) {
        const Group *group = &solver->groups[i];
        if (!find_distance(solver, i, position)) {
            const Way way = way_by_sorting(group, group_part(group, position), solver->goals[i]);
            learn_way(solver, &way, 0);
        }
        verdict.cost += find_distance(solver, i, position)->at_least;
        verdict.at_most += find_distance(solver, i, position)->at_most;
    }
    return verdict;
}

typedef struct {
    QueryListener listener;
    YardSolver *solver;
    Position position;
    Budget *budget;
} Progress;

static Verdict publish(const Progress *progress)
{
    const Verdict verdict = sum_up(progress->solver, progress->position);
    progress->budget->bound = verdict.cost;
    progress->budget->at_most = verdict.at_most;
    return verdict;
}

static void take_progress(QueryListener *listener, const Query *query)
{
    const Progress *progress = (Progress *)listener;
    if (query->best.moves == 0)
        sum_up(progress->solver, progress->position);
    learn_from(progress->solver, query);
    publish(progress);
}

static bool is_exact(const Distance *distance)
{
    return distance && distance->at_least == distance->at_most;
}

static void measure(Progress *progress, int index)
{
    YardSolver *solver = progress->solver;
    const Group *group = &solver->groups[index];
    const Position start = group_part(group, progress->position);
    if (is_exact(map_find(&solver->distances, start)))
        return;
    learn_from_neighbours(solver, group, start);
    const Distance *known = map_find(&solver->distances, start);
    if (is_exact(known))
        return;
    Query query = {.group = group,
                   .start = start,
                   .goal = solver->goals[index],
                   .listener = &progress->listener};
    query.bounds = known ? (Bounds){known->at_least, known->at_most} : (Bounds){1, YARD_WAY_MAX};
    if (query_answer(&query, progress->budget))
        learn_from(solver, &query);
    else
        take_progress(&progress->listener, &query);
}

/* The next position of the best known plan, which takes the groups in turn. */
static Position step_on(const YardSolver *solver, Position position)
{
    int i = 0;
    while (find_distance(solver, i, position)->at_most == 0)
        i++;
    return group_transplant(&solver->groups[i], find_distance(solver, i, position)->next, position);
}

static Move move_between(const YardSolver *solver, Position from, Position to)
{
    return space_move_between(yard_kind.space, &solver->yard->puzzle, from, to);
}

/* Leaves `best` unset. */
static Verdict solve(YardSolver *solver, Position position, Budget *budget)
{
    for (int i = 0; i < solver->group_count; i++)
        if (group_obstacle(&solver->groups[i], position, solver->yard->goal) != OBSTACLE_NONE)
            return (Verdict){.outcome = OUTCOME_LOST};
    Progress progress = {{take_progress}, solver, position, budget};
    for (int i = 0; i < solver->group_count; i++)
        measure(&progress, i);
    Verdict verdict = publish(&progress);
    if (verdict.cost == verdict.at_most)
        return (Verdict){.outcome = OUTCOME_WINS, .cost = verdict.cost};
    verdict.outcome = outcome_of_limit(budget);
    return verdict;
}

Verdict yard_solve(Solver *solver, Position position, Budget *budget)
{
    Verdict verdict = solve(solver, position, budget);
    if (verdict.outcome == OUTCOME_WINS && verdict.cost > 0)
        verdict.best = move_between(solver, position, step_on(solver, position));
    return verdict;
}

bool yard_best_plan(Solver *any_solver, Position position, Plan *plan)
{
    YardSolver *solver = any_solver;
    pthread_mutex_lock(&solver->lock);
    bool known = true;
    for (int i = 0; i < solver->group_count; i++)
        known &= find_distance(solver, i, position) != nullptr;
    while (known && position != solver->yard->goal) {
        const Position next = step_on(solver, position);
        plan_add(plan, move_between(solver, position, next));
        position = next;
    }
    pthread_mutex_unlock(&solver->lock);
    return known;
}

Verdict yard_solve_quickly(const Puzzle *puzzle, Budget *budget)
{
    Solver *solver = yard_solver_new(puzzle);
    const Verdict verdict = solve(solver, puzzle->start, budget);
    yard_solver_free(solver);
    return verdict;
}

int yard_contest_answer(Verdict verdict)
{
    return verdict.outcome == OUTCOME_WINS ? verdict.cost : -1;
}
