/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the builder of a layout with rooms or open goals would want to know. */
#pragma once

#include "kinds/yard/reasons.h"
#include "puzzle/solver.h"

/* Names the smallest change that would mend it, and what stands in the way. Returns OUTCOME_LOST,
 * or OUTCOME_UNKNOWN if it was cancelled. */
Outcome rooms_explain_impossible(const Yard *yard, Position position, Budget *budget,
                                 YardReasons *reasons, Text *text);
/* For a yard that can be won: the room that every order of its cars needs, be that more or less
 * than it has. Adds nothing if no line has a room. */
void rooms_explain_layout(const Yard *yard, Budget *budget, Text *text);
