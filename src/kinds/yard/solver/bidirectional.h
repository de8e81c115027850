/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fast search: a shortest way between two positions of one group. docs/solvers.md has the
 * method and why it is exact. */
#pragma once

#include "kinds/yard/groups.h"
#include "puzzle/solver.h"

enum { YARD_WAY_MAX = 128 }; /* more moves than any search can reach */

typedef struct {
    int moves;
    Position positions[YARD_WAY_MAX + 1]; /* the first to the last */
} Way;

/* What is known already, which can end a search early. */
typedef struct {
    int at_least;
    int beat; /* only ways with fewer moves than this are wanted */
} Bounds;

/* The positions must differ, only in this group, and with no obstacle between them.
 *   OUTCOME_WINS     `way` is a shortest way.
 *   OUTCOME_LOST     there is none that beats the bound.
 *   OUTCOME_UNPROVED  `way->moves` is a lower bound. */
Outcome yard_search_both_ways(const Group *group, Position start, Position goal, Bounds bounds,
                              Budget *budget, Way *way);
