/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the yard's solvers offer the rest of the program. */
#pragma once

#include "puzzle/solver.h"

extern const SolverOps yard_solving;
