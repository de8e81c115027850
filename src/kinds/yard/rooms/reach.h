/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All the positions that moves can reach from one, with no search among them.
 *
 * Number the cars by their places in that position. The runs of moves that come back to its shape
 * permute those numbers, and form a group. Every reachable position is one known position of its
 * shape, with the cars exchanged by a member of the group. */
#pragma once

#include "kinds/yard/groups.h"
#include "kinds/yard/rooms/shapes.h"

typedef struct {
    int shape_count;
    Position samples[SHAPES_MAX]; /* one of each reachable shape, with numbers for cars */
    PermutationGroup group;
} Reach;

/* For the caller to free. */
Reach *reach_new(const Yard *yard, Position from);
/* For each place of a position's shape, the car that the goal wants there, or 0 if any will do.
 * Returns false if no goal has that shape. */
bool goal_in_shape(const Yard *yard, Position position, Train *wanted);
/* Whether a group of lines has the cars that the goal names on them, and no more than it allows. */
bool group_has_its_cars(const Yard *yard, const Group *group, Position position);
/* Whether moves lead from a position to a goal. Unlike yard_is_possible, it holds with rooms. */
bool yard_can_be_won(const Yard *yard, Position from);
