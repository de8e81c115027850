/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/space.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"

void plan_add(Plan *plan, Move move)
{
    plan->moves = memory_reserve(plan->moves, &plan->capacity, plan->count + 1, sizeof move);
    plan->moves[plan->count++] = move;
}

void plan_free(Plan *plan)
{
    free(plan->moves);
    *plan = (Plan){};
}

Label space_name_state(const Space *space, const Puzzle *puzzle, Position position)
{
    return space->name_state ? space->name_state(puzzle, position)
                             : label_printf("state 0x%" PRIx64, position & space->identity);
}

int space_legal_steps(const Space *space, const Puzzle *puzzle, Position position,
                      Step steps[STEPS_MAX])
{
    const int count = space->steps(puzzle, position, steps);
    int legal = 0;
    for (int i = 0; i < count; i++)
        if (!steps[i].violation)
            steps[legal++] = steps[i];
    return legal;
}

Move space_move_between(const Space *space, const Puzzle *puzzle, Position from, Position to)
{
    Step steps[STEPS_MAX];
    const int count = space_legal_steps(space, puzzle, from, steps);
    int found = 0;
    while (found < count && ((steps[found].position ^ to) & space->identity))
        found++;
    assert(found < count);
    return steps[found].move;
}
