/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Greedy best-first search. The frontier is a heap, and the state that looks nearest to the goal is
 * expanded next. It forgets what the way so far has cost, so its plan may not be the cheapest. */
#include "search/search.h"

static uint32_t priority(uint32_t, uint32_t h)
{
    return h;
}

static void start(Search *search)
{
    heap_add(&search->frontiers[SIDE_START],
             search_add_root(search, SIDE_START, search->problem.start), 0);
}

static void step(Search *search)
{
    Frontier *heap = &search->frontiers[SIDE_START];
    search_expand(search, heap_take(heap));

    for (Child child; search_next_child(search, &child);) {
        if (child.known != NO_NODE)
            search_pass_over(search, &child);
        else if (search_is_goal(search, child.node.position))
            search_succeed(search, search_keep(search, &child, FATE_GOAL));
        else
            heap_add(heap, search_keep(search, &child, FATE_NEW),
                     priority(child.node.cost, search_estimate(search, child.node.position)));
    }

    if (frontier_size(heap) == 0)
        search_end(search, SEARCH_EXHAUSTED);
}

const Strategy greedy_strategy = {
    .title = "Greedy search",
    .frontier = FRONTIER_HEAP,
    .uses_heuristic = true,
    .priority = priority,
    .start = start,
    .step = step,
};
