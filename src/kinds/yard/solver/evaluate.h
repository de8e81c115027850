/* The distance after every move from one position, worked out on all cores. */
#pragma once

#include "kinds/yard/rules.h"

void yard_rank(Solver *solver, Position position, Effort *effort, Verdict verdicts[STEPS_MAX]);
