/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The whole table of a yard, with or without rooms. */
#pragma once

#include "puzzle/solver.h"

bool yard_census(const Puzzle *puzzle, Budget *budget, Census *census, Error *error);
