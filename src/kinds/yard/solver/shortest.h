/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Answers a query. IDA* settles the easy ones. For the rest, the search from both ends raises the
 * lower bound and ever wider beams lower the upper one. They take turns by the work that they do,
 * not by the clock, so the way is always the same. */
#pragma once

#include "jobs/budget.h"
#include "kinds/yard/solver/way.h"

/* Returns whether the bounds have met. */
bool query_answer(Query *query, Budget *budget);
