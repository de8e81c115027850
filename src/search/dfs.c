/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Depth-first search. The frontier is a stack, so the search goes on from the newest state, and
 * backs up only when that has no new child. Its plan may be far from the shortest. */
#include "search/search.h"

static void start(Search *search)
{
    stack_push(&search->frontiers[SIDE_START],
               search_add_root(search, SIDE_START, search->problem.start));
}

static void step(Search *search)
{
    Frontier *stack = &search->frontiers[SIDE_START];
    search_expand(search, stack_pop(stack));

    const uint32_t size_before = frontier_size(stack);
    for (Child child; search_next_child(search, &child);) {
        if (child.known != NO_NODE)
            search_pass_over(search, &child);
        else if (search_is_goal(search, child.node.position))
            search_succeed(search, search_keep(search, &child, FATE_GOAL));
        else
            stack_push(stack, search_keep(search, &child, FATE_NEW));
    }
    stack_reverse_above(stack, size_before); /* so that the first child is on top */

    if (frontier_size(stack) == 0)
        search_end(search, SEARCH_EXHAUSTED);
}

const Strategy dfs_strategy = {
    .title = "Depth-first search",
    .frontier = FRONTIER_STACK,
    .start = start,
    .step = step,
};
