/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tables of this process. Data sets with the same layout and the same canonical goal share one,
 * and so do all the solvers of a game. */
#pragma once

#include "kinds/yard/rooms/table.h"

/* The table of a canonical yard, or nullptr if the budget has no room for it. A table that exists
 * already must fit as well, so that no answer depends on what was asked before. */
DistanceTable *distances_open(const Yard *canonical, Budget *budget);
/* nullptr is ignored. */
void distances_close(DistanceTable *table);
