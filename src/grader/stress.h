/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bug finder: looks for a file on which a solver fails, and shrinks it. */
#pragma once

#include "grader/stress_run.h"

/* Tries random files, until one fails. */
void stress_random(StressRun *stress);
/* Tries the user's own file, which holds the batch. */
void stress_input(StressRun *stress, const Batch *batch, const Text *input);
