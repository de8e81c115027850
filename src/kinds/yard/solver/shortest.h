/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Answers a query. IDA* settles the easy ones. For the rest, the search from both ends raises the
 * lower bound and ever wider beams lower the upper one. They take turns by the work that they do,
 * not by the clock, so the way is always the same. */
#pragma once

#include "jobs/budget.h"
#include "kinds/yard/solver/way.h"

/* Is told how a query stands, before each step that takes long enough to matter. */
typedef struct QueryListener {
    void (*narrowed)(struct QueryListener *listener, const Query *query);
} QueryListener;

/* Returns whether the bounds have met. `listener` may be NULL. */
bool query_answer(Query *query, Budget *budget, QueryListener *listener);
