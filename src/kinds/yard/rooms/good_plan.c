/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/good_plan.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/progress.h"
#include "kinds/yard/solver/beam.h"

typedef struct {
    Guide guide;
    Needs needs;
    int need_count;
} Tidiness;

static int guess(const Guide *guide, const Parking *parking, GuessLimits limits)
{
    const Tidiness *tidiness = (const Tidiness *)guide;
    const Position position = parking_pack(parking);
    if (tidiness->need_count > limits.moves &&
        needs_lacking(&tidiness->needs, position) > limits.moves)
        return limits.guess;
    return needs_disorder(&tidiness->needs, position);
}

bool rooms_search_beam(const Yard *yard, Position start, size_t width, int most, Budget *budget,
                       Plan *plan)
{
    Tidiness tidiness = {.guide = {guess}};
    needs_of_goal(&tidiness.needs, yard);
    tidiness.need_count = count_bits(tidiness.needs.all);
    BeamRequest request = {.links = yard->links,
                           .link_count = yard->link_count,
                           .guide = &tidiness.guide,
                           .root = start,
                           .width = width,
                           .most_moves = most};
    memcpy(request.rooms, yard->rooms, sizeof request.rooms);
    void *memory = budget_take(budget, beam_bytes(&request));
    if (!memory)
        return false;
    Position *way = memory_new((size_t)most + 1, sizeof *way);
    const int moves = beam_search(&request, memory, budget, way);
    for (int i = 0; i < moves; i++)
        plan_add(plan, space_move_between(yard_kind.space, &yard->puzzle, way[i], way[i + 1]));
    free(way);
    budget_give_back(budget, memory, beam_bytes(&request));
    budget_advance(budget, 0);
    return moves > 0;
}
