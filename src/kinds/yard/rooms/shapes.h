/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A shape is how many cars each line holds. Which moves are legal depends on the shape alone, and
 * so does how each one permutes the cars. */
#pragma once

#include "kinds/yard/rooms/permutation.h"
#include "kinds/yard/rules.h"

enum { SHAPES_MAX = 1820 }; /* the ways to part twelve cars among five lines */

/* A shape is kept as the position whose cars are 1 to n in order. So the cars of the position
 * after a move are that move's permutation. */
static inline Position shape_of(Position position)
{
    return position_with_cars(position, permutation_identity(position_cars(position).length));
}

/* Lists the shapes that fit the yard's rooms, and returns their number. `shapes` may be nullptr. */
int yard_shapes(const Yard *yard, Position shapes[SHAPES_MAX]);
