/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The smallest changes that let an impossible yard be won. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/solver.h"

enum { REMEDIES_MAX = 3 };

/* Ways that are equally small. */
typedef struct {
    int count;
    uint8_t rooms[REMEDIES_MAX][YARD_LINES_MAX];
} RoomRemedies;

/* Each gives the size of the change as the cost of a verdict that wins, which is 0 if the yard
 * needs none. The verdict is lost if no such change will do. */

/* The fewest more places for cars, on all lines together. */
Verdict yard_least_room(const Yard *yard, Budget *budget, RoomRemedies *remedies);
/* Lays the fewest exchange lines, and leaves the yard as it was unless the verdict wins. */
Verdict yard_lay_fewest_links(Yard *yard, Budget *budget);
