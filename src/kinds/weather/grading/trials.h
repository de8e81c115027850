/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Contest-sized schedules for testing other people's solvers. */
#pragma once

#include "puzzle/grading.h"

Puzzle *weather_trial(TrialSize size, Random *random);
