/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much of the goal a position shows, as a player would see it. */
#pragma once

#include "kinds/yard/rules.h"

/* Lists the pairs of cars that are neighbours in the goal but, either way round, not in the
 * position. Returns how many there are. */
int yard_lacking_couplings(const Yard *yard, Position position, Train pairs[YARD_CARS_MAX]);
