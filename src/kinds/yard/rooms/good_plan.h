/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A good plan, with no proof, from a beam that keeps the tidiest positions. */
#pragma once

#include "jobs/budget.h"
#include "kinds/yard/rules.h"

/* `start` must not be a goal. Adds a plan of at most `most` moves, or returns false. */
bool rooms_search_beam(const Yard *yard, Position start, size_t width, int most, Budget *budget,
                       Plan *plan);
