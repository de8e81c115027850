/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the failing input as small as it can be while it still fails in the same way. */
#pragma once

#include "grader/stress_run.h"

/* Also finds out whether the input's layout is the cause. */
void shrink(StressRun *stress);
