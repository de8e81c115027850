/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/bidirectional.h"

#include <stdlib.h>

#include "base/number.h"
#include "kinds/yard/goal_list.h"
#include "kinds/yard/progress.h"
#include "kinds/yard/rooms/depth_map.h"

/* Children are gathered, so that their slots are fetched from memory together. */
enum { BATCH = 64 };

typedef struct {
    int sign;     /* of its levels */
    int depth;    /* the moves to its frontier */
    size_t count; /* of the positions there */
    Needs needs;  /* those of the other end */
} Half;

typedef struct {
    const Yard *yard;
    int most;
    Budget *budget;
    DepthMap map;
    Half forward, backward;
    Position meeting;
} RoomsSearch;

static int frontier_level(const Half *half)
{
    return half->sign * (half->depth + 1);
}

/* Each of these returns OUTCOME_LOST while the halves have not met. */

/* `half` has been moved on to the children's depth. */
static Outcome store_children(RoomsSearch *search, Half *half, const Position *children, int count)
{
    const bool is_last = search->forward.depth + search->backward.depth == search->most;
    if (!is_last && !depth_map_reserve(&search->map, (size_t)count, search->budget))
        return outcome_of_limit(search->budget);
    const size_t before = half->count;
    for (int i = 0; i < count; i++) {
        const int level = is_last ? depth_map_slot(&search->map, children[i])->level
                                  : depth_map_add(&search->map, children[i], frontier_level(half));
        half->count += level == 0;
        if (level * half->sign < 0) {
            search->meeting = children[i];
            return OUTCOME_WINS;
        }
    }
    return budget_advance(search->budget, half->count - before) ? OUTCOME_LOST
                                                                : outcome_of_limit(search->budget);
}

static Outcome expand(RoomsSearch *search, Half *half, const Position *parents, size_t parent_count)
{
    const int moves_left = search->most - half->depth;
    Position children[BATCH + STEPS_MAX];
    int count = 0;
    Outcome outcome = OUTCOME_LOST;
    for (size_t parent = 0; parent < parent_count && outcome == OUTCOME_LOST; parent++) {
        Step steps[STEPS_MAX];
        const int step_count = yard_steps(&search->yard->puzzle, parents[parent], steps);
        /* A move undoes one need at most. */
        const bool can_prune = needs_lacking(&half->needs, parents[parent]) >= moves_left;
        for (int i = 0; i < step_count; i++)
            if (!can_prune || needs_lacking(&half->needs, steps[i].position) <= moves_left)
                depth_map_prefetch(&search->map, children[count++] = steps[i].position);
        if (count >= BATCH || parent % BATCH == 0 || parent + 1 == parent_count) {
            outcome = store_children(search, half, children, count);
            count = 0;
        }
    }
    return outcome;
}

static Outcome grow(RoomsSearch *search, Half *half)
{
    const size_t count = half->count;
    Position *frontier = budget_take(search->budget, count * sizeof *frontier);
    if (!frontier)
        return outcome_of_limit(search->budget);
    const int level = frontier_level(half);
    size_t found = 0;
    for (const DepthSlot *slot = search->map.slots; found < count; slot++) {
        frontier[found] = slot->position;
        found += slot->level == level;
    }
    half->depth++;
    half->count = 0;
    const Outcome outcome = expand(search, half, frontier, count);
    budget_give_back(search->budget, frontier, count * sizeof *frontier);
    return outcome;
}

static Outcome store_ends(RoomsSearch *search, Position start)
{
    Position *goals = yard_all_goals(search->yard, &search->backward.count);
    const bool fits = depth_map_reserve(&search->map, search->backward.count + 1, search->budget);
    for (size_t i = 0; fits && i < search->backward.count; i++)
        depth_map_add(&search->map, goals[i], -1);
    if (fits)
        depth_map_add(&search->map, start, 1);
    free(goals);
    return fits ? OUTCOME_LOST : outcome_of_limit(search->budget);
}

Verdict rooms_search_both_ways(const Yard *yard, Position start, int most, Budget *budget,
                               Plan *plan)
{
    RoomsSearch search = {.yard = yard,
                          .most = min_int(most, LEVEL_MAX - 1),
                          .budget = budget,
                          .forward = {.sign = 1, .count = 1},
                          .backward = {.sign = -1}};
    Half *forward = &search.forward;
    Half *backward = &search.backward;
    needs_of_goal(&forward->needs, yard);
    needs_of_position(&backward->needs, yard, start);
    Verdict verdict = {.outcome = store_ends(&search, start), .cost = 1};
    while (verdict.outcome == OUTCOME_LOST && forward->count > 0 && backward->count > 0 &&
           forward->depth + backward->depth < search.most) {
        verdict.cost = forward->depth + backward->depth + 1;
        budget->bound = max_int(budget->bound, verdict.cost);
        verdict.outcome = grow(&search, forward->count <= backward->count ? forward : backward);
    }
    if (verdict.outcome == OUTCOME_WINS) {
        depth_map_plan_from_start(&search.map, yard, search.meeting, frontier_level(forward), plan);
        depth_map_plan_to_goal(&search.map, yard, search.meeting, frontier_level(backward), plan);
    }
    depth_map_free(&search.map, budget);
    return verdict;
}
