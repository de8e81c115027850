/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the builder of a layout with rooms or open goals would want to know. */
#pragma once

#include "kinds/yard/reasons.h"
#include "puzzle/solver.h"

/* Names what stands in the way, and the smallest change that would mend it. Returns OUTCOME_LOST,
 * or OUTCOME_UNKNOWN if it was cancelled. */
Outcome rooms_explain_impossible(const Yard *yard, Position position, Budget *budget,
                                 YardReasons *reasons, Text *text);
/* For a yard that can be won: which lines could be shorter. Adds nothing if none has a room. */
void rooms_explain_slack(const Yard *yard, Text *text);
