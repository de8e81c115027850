/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/evaluate.h"

#include "base/number.h"
#include "jobs/parallel.h"
#include "kinds/yard/solver/shortest.h"
#include "kinds/yard/solver/solver.h"

/* One group's moves. Each changes the group's distance by one at most. */
typedef struct {
    const Group *group;
    Position goal;
    int distance;
    int elsewhere; /* the other groups' distances */
    int count;
    const Step *steps;
    MoveListener *listener;
} Ranking;

/* The moves on one link lead to positions that are one move apart, so each bounds the rest. */
static void rank_link(void *context, size_t index, Budget *budget)
{
    const Ranking *ranking = context;
    const Link link = ranking->group->links[index];
    Bounds bounds = {ranking->distance - 1, ranking->distance + 1};
    for (int i = 0; i < ranking->count; i++) {
        const Shunt shunt = shunt_unpack(ranking->steps[i].move);
        if (!link_touches(link, shunt.from) || !link_touches(link, shunt.to))
            continue;
        Query query = {.group = ranking->group,
                       .start = group_part(ranking->group, ranking->steps[i].position),
                       .goal = group_part(ranking->group, ranking->goal),
                       .bounds = bounds};
        query.bounds.at_least = max_int(1, bounds.at_least);
        if (!budget_advance(budget, 0))
            return;
        if (query.start != query.goal && !query_answer(&query, budget))
            return;
        const int moves = query.start == query.goal ? 0 : query.bounds.beat;
        bounds = (Bounds){max_int(bounds.at_least, moves - 1), min_int(bounds.beat, moves + 1)};
        ranking->listener->proved(
            ranking->listener, i,
            (Verdict){.outcome = OUTCOME_WINS, .cost = ranking->elsewhere + moves});
    }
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
        Ranking ranking = {group, yard->goal, distance, whole.cost - distance,
                           count, steps,      listener};
        parallel_for(rank_link, &ranking, (size_t)group->link_count, budget);
    }
}
