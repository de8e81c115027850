/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The smallest changes that let an impossible yard be won. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/solver.h"

/* What a change must bring about, such as yard_wins_its_start. More room must never undo it. */
typedef bool YardTest(const Yard *yard);

/* Ways that are equally small, with a few that differ as much as any. */
typedef struct {
    int count;
    /* For each line, the places that every line gains in the way that gives this one the most. */
    uint8_t gains[YARD_LINES_MAX][YARD_LINES_MAX];
} RoomRemedies;

bool yard_wins_its_start(const Yard *yard);

/* Each gives the size of the change as the cost of a verdict that wins, which is 0 if the yard
 * needs none. The verdict is lost if no such change will do. */

/* The fewest more places for cars, on all lines together. */
Verdict yard_least_room(const Yard *yard, YardTest *test, Budget *budget, RoomRemedies *remedies);
/* Lays the fewest exchange lines, and leaves the yard as it was unless the verdict wins. */
Verdict yard_lay_fewest_links(Yard *yard, Budget *budget);
