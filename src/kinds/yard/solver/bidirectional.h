/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The exact search: Dijkstra's from both ends, on reduced costs, a layer at a time.
 * docs/solvers.md has the method and why it is right. */
#pragma once

#include "kinds/yard/solver/front.h"
#include "search/node.h"

typedef struct {
    Query *query;
    Budget *budget;
    Symmetry symmetry;
    Side symmetric_side; /* whose root the swaps of twins leave as it is */
    Front fronts[SIDE_COUNT];
    size_t edge_at_last_sweep;
    bool is_full; /* no more layers fit */
} Bidirectional;

/* It raises the query's lower bound at once, and allocates nothing yet. */
void bidirectional_init(Bidirectional *search, Query *query, Budget *budget);
void bidirectional_free(Bidirectional *search);

/* Roughly how many couplings the next step will store or expand. */
size_t bidirectional_forecast(const Bidirectional *search);
/* Works on a query that is not answered yet. Returns false if the budget allows no more. */
bool bidirectional_step(Bidirectional *search);
