/* Solves many data sets at once, on every core. */
#pragma once

#include "game/solution.h"

typedef struct {
    Algorithm algorithm;
    bool want_plan;
    size_t memory_limit;
} Method;

/* Gives each puzzle a quick try within a small share of the memory limit. One that needs more is
 * left OUTCOME_UNKNOWN, to be solved alone; so the limit holds for the whole process, and no answer
 * depends on what ran beside it. */
void crew_solve(Method method, Puzzle *const *puzzles, Solution *solutions, size_t count);
