/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Contest-sized yards for testing other people's solvers, and simpler forms of them. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/grading.h"

Puzzle *yard_trial(TrialSize size, Random *random);
void yard_simplify(const Puzzle *puzzle, ShrinkCandidates *candidates);

extern const GradingOps yard_grading;
