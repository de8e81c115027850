/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The distance after every move from one position, worked out on all cores. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/solver.h"

void yard_evaluate_moves(Solver *solver, Position position, Budget *budget, MoveListener *listener);
