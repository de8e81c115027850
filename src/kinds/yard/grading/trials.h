/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Contest-sized yards for testing other people's solvers. */
#pragma once

#include "puzzle/grading.h"

Puzzle *yard_trial(TrialSize size, Random *random);
