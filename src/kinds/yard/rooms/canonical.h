/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A yard with its cars renamed in the order that the goal names them. The cars whose letters it
 * does not name are made alike, which changes no distance. Goals that differ only in their letters
 * come out the same. */
#pragma once

#include "kinds/yard/rules.h"

typedef struct {
    Yard yard;              /* it has no title, note or letters */
    Car renamed[CAR_CODES]; /* by the car of the original */
} CanonicalYard;

void canonical_init(CanonicalYard *canonical, const Yard *original);
Position canonical_position(const CanonicalYard *canonical, Position original);
/* One of the positions of the original that a canonical one stands for. */
Position canonical_restore(const CanonicalYard *canonical, const Yard *original, Position position);
/* Whether two canonical yards differ in their starts at most. */
bool canonical_same_goal(const Yard *a, const Yard *b);
