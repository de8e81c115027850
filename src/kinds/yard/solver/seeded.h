/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The plans that seeded yards are made from. A seed must give the same yard in every release, so
 * the choice among equally short plans can never change, and neither can the count of states.
 * That fixes the order of the search, which is why it is not left to the solver. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/solver.h"

/* For a yard whose cars all differ: solves the start and adds a shortest plan, or nothing if none
 * is proved. */
Verdict yard_plan_reproducibly(const Yard *yard, Budget *budget, Plan *plan);
