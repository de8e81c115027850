/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the weather's solvers offer the rest of the program. */
#pragma once

#include "puzzle/solver.h"

extern const SolverOps weather_solving;
