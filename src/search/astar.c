/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A*. The frontier is a heap in order of f = g + h: what the way to a state has cost, plus an
 * estimate of the rest. If h never overestimates, no plan through a state costs less than its f.
 * So a goal that comes to the top of the heap is a cheapest one. */
#include "search/search.h"

/* The least f first, and among equals the least h, which has the least left to guess. */
static uint32_t priority(uint32_t g, uint32_t h)
{
    return (g + h) << 16 | h;
}

static void start(Search *search)
{
    heap_add(&search->frontiers[SIDE_START],
             search_add_root(search, SIDE_START, search->problem.start), 0);
}

static Fate fate_of(const Search *search, const Child *child)
{
    if (search_is_goal(search, child->node.position))
        return FATE_GOAL;
    return child->known == NO_NODE ? FATE_NEW : FATE_CHEAPER;
}

static void step(Search *search)
{
    Frontier *heap = &search->frontiers[SIDE_START];
    search_expand(search, heap_take(heap));
    const SearchNode *node = search_node(search, search->current);
    search_prove_at_least(search, node->cost + search_estimate(search, node->position));

    for (Child child; search_next_child(search, &child);) {
        if (search_is_improvement(search, &child))
            heap_add(heap, search_keep(search, &child, fate_of(search, &child)),
                     priority(child.node.cost, search_estimate(search, child.node.position)));
        else
            search_pass_over(search, &child);
    }
    if (search->status != SEARCH_RUNNING)
        return;

    /* A node that became cheaper is in the heap twice. Its dearer entry is dropped here. */
    while (frontier_size(heap) > 0 && search_node(search, heap_top(heap))->stage == NODE_CLOSED)
        heap_take(heap);
    if (frontier_size(heap) == 0)
        search_end(search, SEARCH_EXHAUSTED);
    else if (search_is_goal(search, search_node(search, heap_top(heap))->position))
        search_succeed(search, heap_top(heap));
}

const Strategy astar_strategy = {
    .title = "A*",
    .frontier = FRONTIER_HEAP,
    .uses_heuristic = true,
    .fewest_moves = true,
    .priority = priority,
    .start = start,
    .step = step,
};
