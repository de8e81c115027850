/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/known_plans.h"

#include <stdlib.h>

#include "base/memory.h"

void known_plans_init(KnownPlans *known, const Yard *yard)
{
    *known = (KnownPlans){.yard = yard, .plans.value_size = sizeof(KnownPlan)};
    pthread_mutex_init(&known->lock, nullptr);
}

void known_plans_free(KnownPlans *known)
{
    pthread_mutex_destroy(&known->lock);
    map_clear(&known->plans);
}

bool known_plans_find(KnownPlans *known, Position position, KnownPlan *found)
{
    pthread_mutex_lock(&known->lock);
    const KnownPlan *stored = map_find(&known->plans, position);
    *found = stored ? *stored : (KnownPlan){.proved = yard_is_goal(&known->yard->puzzle, position)};
    pthread_mutex_unlock(&known->lock);
    return stored || found->proved;
}

bool known_plans_follow(KnownPlans *known, Position position, Plan *plan)
{
    KnownPlan rest;
    if (!known_plans_find(known, position, &rest))
        return false;
    while (rest.moves > 0) {
        plan_add(plan, rest.first);
        position = puzzle_follow(&known->yard->puzzle, position, rest.first).position;
        known_plans_find(known, position, &rest);
    }
    return true;
}

/* From the end, so that whoever follows a plan meanwhile finds the rest of it. */
void known_plans_add(KnownPlans *known, Position from, const Plan *plan, bool proved)
{
    Position *positions = memory_new(plan->count + 1, sizeof *positions);
    positions[0] = from;
    for (size_t i = 0; i < plan->count; i++)
        positions[i + 1] =
            puzzle_follow(&known->yard->puzzle, positions[i], plan->moves[i]).position;
    KnownPlan rest = {};
    for (size_t i = plan->count; i-- > 0;) {
        const KnownPlan offered = {rest.moves + 1, plan->moves[i], proved};
        if (known_plans_find(known, positions[i], &rest) &&
            (rest.proved || (rest.moves <= offered.moves && !proved)))
            continue;
        rest = offered;
        pthread_mutex_lock(&known->lock);
        map_put(&known->plans, positions[i], &rest);
        pthread_mutex_unlock(&known->lock);
    }
    free(positions);
}
