/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Simpler forms of a yard, for shrinking one on which a program fails. */
#pragma once

#include "puzzle/grading.h"

void yard_simplify(const Puzzle *puzzle, ShrinkCandidates *candidates);
