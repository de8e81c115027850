/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the bug finder found, in words. */
#pragma once

#include "grader/stress_run.h"

/* The fault, the input, both answers, and the right plan or the explanation. `path` is where the
 * input was saved, or nullptr. */
void report_failure(const StressRun *stress, const char *path, Text *text);
/* The slowest run and the peak memory. */
void report_pass(const StressRun *stress, Text *text);
