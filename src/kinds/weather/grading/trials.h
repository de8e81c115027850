/* Contest-sized schedules for testing other people's solvers, and simpler forms of them. */
#pragma once

#include "kinds/weather/rules.h"

Puzzle *weather_trial(TrialSize size, Random *random);
void weather_simplify(const Puzzle *puzzle, ShrinkCandidates *offer);
