/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Why a yard is impossible, or what solving it takes. */
#pragma once

#include "kinds/yard/reasons.h"
#include "puzzle/solver.h"

/* `par` is the verdict on the start, and `rest` that on `position`, which moves have led to. */
void yard_explain(const Yard *yard, Verdict par, Position position, Verdict rest, Budget *budget,
                  Explanation *explanation);
