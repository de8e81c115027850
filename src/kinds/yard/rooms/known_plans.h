/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The best plan that has been found from each position, as its length and its first move. Plans
 * that meet share their rest. Any thread may use these. */
#pragma once

#include <pthread.h>

#include "base/map.h"
#include "kinds/yard/rules.h"

typedef struct {
    int moves;
    Move first;
    bool proved; /* no plan is shorter */
} KnownPlan;

typedef struct {
    const Yard *yard;
    pthread_mutex_t lock;
    Map plans;
} KnownPlans;

void known_plans_init(KnownPlans *known, const Yard *yard);
void known_plans_free(KnownPlans *known);

/* Returns false if there is none. A goal has the empty one. */
bool known_plans_find(KnownPlans *known, Position position, KnownPlan *found);
/* The same, but it adds all the moves. */
bool known_plans_follow(KnownPlans *known, Position position, Plan *plan);
/* Keeps a winning plan for each position on it that has none as good. */
void known_plans_add(KnownPlans *known, Position from, const Plan *plan, bool proved);
