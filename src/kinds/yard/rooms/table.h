/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The distance to the goal from every position of a yard, in a byte each. A breadth-first search
 * back from the goal fills it, only as far as questions need. Any thread may use a table. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/solver.h"

typedef struct DistanceTable DistanceTable;

/* It takes a byte for each of yard_position_count. nullptr if the system has no memory for it. */
DistanceTable *distances_new(const Yard *yard);
void distances_free(DistanceTable *table);
const Yard *distances_yard(const DistanceTable *table);

/* Whether distances_solve would answer with no more search. */
bool distances_knows(DistanceTable *table, Position position);
/* Sets no `best`. */
Verdict distances_solve(DistanceTable *table, Position position, Budget *budget);
/* The same, but it searches only as far as `most` moves, and is LOST if that is too few. */
Verdict distances_solve_within(DistanceTable *table, Position position, int most, Budget *budget);
/* The first of the best moves from a position that distances_solve found to win, short of the goal.
 */
Step distances_best_step(DistanceTable *table, Position position);

typedef struct {
    size_t depths;
    const uint64_t *counts; /* of the positions at each distance; they belong to the table */
    Position farthest;      /* if `depths` is not 0 */
} TableSummary;

/* Fills all of the table. Returns false if the budget stops that. */
bool distances_summarize(DistanceTable *table, Budget *budget, TableSummary *summary);
