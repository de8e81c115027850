/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Twins: lines that are empty in the goal and have the same exchange lines. Swapping the trains on
 * two twins changes no distance to the goal, so a search needs only one of such positions. */
#pragma once

#include "kinds/yard/groups.h"

typedef struct {
    End entries[YARD_LINES_MAX];        /* each line is read from this end */
    uint8_t first_twin[YARD_LINES_MAX]; /* the lowest line of its set of twins, or else itself */
    int order;                          /* the ways to permute the twins */
} Symmetry;

/* One in which no line has a twin. */
Symmetry symmetry_none(const Group *group);
Symmetry symmetry_find(const Group *group, Position goal);
/* The same for two ends only if a swap of twins can take one to the other. Exits come first. */
int symmetry_role(const Symmetry *symmetry, End end);
/* The same for two positions only if they differ by swaps of twins. */
Position symmetry_canonical(const Symmetry *symmetry, Position position);
