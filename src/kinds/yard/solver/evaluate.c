/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/evaluate.h"

#include "base/number.h"
#include "jobs/parallel.h"
#include "kinds/yard/solver/perimeter.h"
#include "kinds/yard/solver/shortest.h"
#include "kinds/yard/solver/solver.h"

enum {
    /* Nearer the goal a perimeter costs more than it saves, and further off IDA* is not used. */
    PERIMETER_DISTANCE_MIN = 5,
    PERIMETER_DISTANCE_MAX = 8,
    PERIMETER_EXPANSIONS = 10000, /* a radius of 3 in the densest contest yard */
};

/* One group's moves. Each changes the group's distance by one at most. */
typedef struct {
    const Group *group;
    Position goal;
    int distance;
    int elsewhere; /* the other groups' distances */
    int count;
    const Step *steps;
    MoveListener *listener;
    Perimeter *perimeter;
} Evaluation;

/* The moves on one link lead to positions that are one move apart, so each bounds the rest. */
static void evaluate_link(void *context, size_t index, Budget *budget)
{
    const Evaluation *evaluation = context;
    const Link link = evaluation->group->links[index];
    Bounds bounds = {evaluation->distance - 1, evaluation->distance + 1};
    for (int i = 0; i < evaluation->count; i++) {
        const Shunt shunt = shunt_unpack(evaluation->steps[i].move);
        if (!link_touches(link, shunt.from) || !link_touches(link, shunt.to))
            continue;
        Query query = {.group = evaluation->group,
                       .start = group_part(evaluation->group, evaluation->steps[i].position),
                       .goal = evaluation->goal,
                       .bounds = bounds,
                       .perimeter = evaluation->perimeter};
        query.bounds.at_least = max_int(1, bounds.at_least);
        if (!budget_advance(budget, 0))
            return;
        if (query.start != query.goal && !query_answer(&query, budget))
            return;
        const int moves = query.start == query.goal ? 0 : query.bounds.beat;
        bounds = (Bounds){max_int(bounds.at_least, moves - 1), min_int(bounds.beat, moves + 1)};
        evaluation->listener->proved(
            evaluation->listener, i,
            (Verdict){.outcome = OUTCOME_WINS, .cost = evaluation->elsewhere + moves});
    }
}

static void evaluate_group(Evaluation evaluation, Budget *budget)
{
    if (evaluation.distance >= PERIMETER_DISTANCE_MIN &&
        evaluation.distance <= PERIMETER_DISTANCE_MAX)
        evaluation.perimeter =
            perimeter_new(evaluation.group, evaluation.goal, PERIMETER_EXPANSIONS, budget);
    parallel_for(evaluate_link, &evaluation, (size_t)evaluation.group->link_count, budget);
    perimeter_free(evaluation.perimeter, budget);
}

void yard_evaluate_moves(Solver *solver, Position position, Budget *budget, MoveListener *listener)
{
    const Yard *yard = yard_solver_yard(solver);
    const Verdict whole = yard_solve(solver, position, budget);
    Step steps[STEPS_MAX];
    const int count = yard_steps(&yard->puzzle, position, steps);
    Group groups[YARD_LINES_MAX];
    const int group_count = whole.outcome == OUTCOME_WINS ? yard_groups(yard, groups) : 0;
    for (const Group *group = groups; group < groups + group_count; group++) {
        const int distance =
            yard_solve(solver, group_transplant(group, position, yard->goal), budget).cost;
        evaluate_group((Evaluation){.group = group,
                                    .goal = group_part(group, yard->goal),
                                    .distance = distance,
                                    .elsewhere = whole.cost - distance,
                                    .count = count,
                                    .steps = steps,
                                    .listener = listener},
                       budget);
    }
}
