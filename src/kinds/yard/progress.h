/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much of a goal a position shows, as a player would see it. */
#pragma once

#include "kinds/yard/rules.h"

/* What a goal needs, with a bit for each: its pairs of neighbouring cars, and a train on each line
 * that has one. A move supplies one at most, so those that a position lacks bound its distance. */
typedef struct {
    LineGoal goals[YARD_LINES_MAX];
    unsigned dead_ends;                    /* a bit for each end with no exchange line */
    uint16_t pairs[CAR_CODES * CAR_CODES]; /* the needs that a train of two can meet, by its bits */
    uint16_t lines[YARD_LINES_MAX];
    uint16_t all;
} Needs;

void needs_of_goal(Needs *needs, const Yard *yard);
/* With a position as the goal. */
void needs_of_position(Needs *needs, const Yard *yard, Position goal);
/* How many of them a position lacks. */
int needs_lacking(const Needs *needs, Position position);

/* How untidy a position looks: 0 for a goal and no other, and more for each coupling that it lacks,
 * each car that is not yet in its place, and each that is in the way. */
int needs_disorder(const Needs *needs, Position position);

/* The needs that a position does not meet. */
typedef struct {
    Train couplings[YARD_CARS_MAX]; /* each of two cars, west one first */
    int coupling_count;
    bool ordered;   /* no move can turn a pair round */
    unsigned lines; /* a bit for each that must have a train, and is empty */
} Lacks;

Lacks yard_lacks(const Yard *yard, Position position);
int yard_count_lacks(const Yard *yard, Position position);
/* Lists the pairs of cars that are neighbours in the goal but, either way round, not in the
 * position. Returns how many there are. */
int yard_lacking_couplings(const Yard *yard, Position position, Train pairs[YARD_CARS_MAX]);
