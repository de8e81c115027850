/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How hard a yard is for a person, who judges progress by the couplings that the goal still lacks.
 * The measures are facts about all the plans that make par, so no choice of a solver's bears on
 * them. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/solver.h"

enum { DIFFICULTY_PAR_MAX = 40 };

typedef struct {
    uint64_t plans;
    /* The fewest moves in a plan that leave more couplings lacking than another move would. With
     * none, always taking the obvious move can make par. */
    int sacrifices;
    /* Every plan has a run of this many moves of which only the last shows progress. A player who
     * looks this far ahead never has to guess. */
    int foresight;
} YardDifficulty;

/* `solver` is one of rooms_solving, whose table suits any small yard. The position must win within
 * DIFFICULTY_PAR_MAX moves. If the budget stops it, there are no plans. */
YardDifficulty yard_difficulty(const Yard *yard, Position position, Solver *solver, Budget *budget);
