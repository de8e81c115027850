/* The distance after every move from one position, worked out on all cores. */
#pragma once

#include "kinds/yard/rules.h"

void yard_evaluate_moves(Solver *solver, Position position, Budget *budget,
                         Verdict verdicts[STEPS_MAX]);
