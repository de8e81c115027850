/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The list of searches, and which of them suit a puzzle. */
#pragma once

#include "search/search.h"

typedef struct {
    Algorithm algorithm;
    bool no_visited_set;
} SearchChoice;

/* Not for ALGORITHM_BEST. */
const Strategy *strategy_of(Algorithm algorithm);

/* Refuses a search that has no meaning on this puzzle, and says why. */
bool algorithm_check(Algorithm algorithm, const Space *space, const Puzzle *puzzle, Error *error);
/* The same, and one that cannot do without its visited set, if that is switched off. */
bool search_choice_check(SearchChoice choice, const Space *space, const Puzzle *puzzle,
                         Error *error);
/* The search that is shown unless another is named. */
Algorithm algorithm_textbook(const Space *space, const Puzzle *puzzle);
