/* Contest-sized yards for testing other people's solvers, and simpler forms of them. */
#pragma once

#include "kinds/yard/rules.h"

Puzzle *yard_trial(TrialSize size, Random *random);
void yard_simplify(const Puzzle *puzzle, ShrinkCandidates *offer);
