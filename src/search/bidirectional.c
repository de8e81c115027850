/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bidirectional search: one breadth-first search from the start and one back from the goal, a level
 * at a time, until a state turns up on both sides. Two trees of half the depth are far smaller than
 * one of the whole. It needs the visited sets, since they are how the sides find each other. */
#include <stdlib.h>

#include "base/memory.h"
#include "search/search.h"

static void start(Search *search)
{
    const SearchProblem *problem = &search->problem;
    queue_add(&search->frontiers[SIDE_START], search_add_root(search, SIDE_START, problem->start));

    Position *goals = memory_new(SEARCH_GOALS_MAX, sizeof *goals);
    const int count = problem->space->goals(problem->puzzle, goals, SEARCH_GOALS_MAX);
    for (int i = 0; i < count && search->status == SEARCH_RUNNING; i++)
        queue_add(&search->frontiers[SIDE_GOAL], search_add_root(search, SIDE_GOAL, goals[i]));
    free(goals);
    if (count == 0)
        search_end(search, SEARCH_EXHAUSTED);
}

static uint32_t front_depth(const Search *search, Side side)
{
    return search_node(search, queue_front(&search->frontiers[side]))->depth;
}

static void step(Search *search)
{
    const Side side = search->next_side;
    const Side other = side == SIDE_START ? SIDE_GOAL : SIDE_START;
    const uint32_t depth = front_depth(search, side);
    search_prove_at_least(search, depth + 1 + front_depth(search, other));
    Frontier *queues = search->frontiers;
    search_expand(search, queue_take(&queues[side]));

    for (Child child; search_next_child(search, &child);) {
        if (child.known != NO_NODE) {
            search_pass_over(search, &child);
            continue;
        }
        const NodeIndex twin = visited_find(&search->visited[other], child.node.position);
        if (twin == NO_NODE) {
            queue_add(&queues[side], search_keep(search, &child, FATE_NEW));
        } else {
            search->found[side] = search_keep(search, &child, FATE_MEETS);
            search->found[other] = twin;
            search_end(search, SEARCH_FOUND);
        }
    }

    /* Only between levels may it change sides, or the first meeting might not be the best. */
    if (frontier_size(&queues[side]) == 0)
        search_end(search, SEARCH_EXHAUSTED);
    else if (search->status == SEARCH_RUNNING && front_depth(search, side) > depth)
        search->next_side = frontier_size(&queues[SIDE_GOAL]) < frontier_size(&queues[SIDE_START])
                                ? SIDE_GOAL
                                : SIDE_START;
}

const Strategy bidirectional_strategy = {
    .title = "Bidirectional search",
    .frontier = FRONTIER_QUEUE,
    .bidirectional = true,
    .fewest_moves = true,
    .start = start,
    .step = step,
};
