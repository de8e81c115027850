/* SPDX-License-Identifier: GPL-3.0-or-later */
/* IDA*: iterative deepening with a bound on f = g + h, not on the depth. The first bound is the
 * start's h, and each later one is the least f that the round before held back. So it finds a
 * cheapest plan, as A* does, with a stack in place of the heap. */
#include "search/search.h"

static void begin_round(Search *search, uint32_t bound)
{
    stack_push(&search->frontiers[SIDE_START], search_begin_round(search, bound));
    search_prove_at_least(search, bound);
}

static void start(Search *search)
{
    begin_round(search, search_estimate(search, search->problem.start));
}

static void consider(Search *search, const Child *child)
{
    const uint32_t f = child->node.cost + search_estimate(search, child->node.position);
    if (f > search->bound) {
        search_keep(search, child, FATE_BOUND);
        if (f < search->next_bound)
            search->next_bound = f;
    } else if (search_is_goal(search, child->node.position)) {
        search_succeed(search, search_keep(search, child, FATE_GOAL));
    } else {
        stack_push(&search->frontiers[SIDE_START],
                   search_keep(search, child, child->known == NO_NODE ? FATE_NEW : FATE_CHEAPER));
    }
}

static void step(Search *search)
{
    Frontier *stack = &search->frontiers[SIDE_START];
    if (frontier_size(stack) == 0)
        begin_round(search, search->next_bound);
    if (search->status != SEARCH_RUNNING)
        return;
    search_expand(search, stack_pop(stack));

    const uint32_t size_before = frontier_size(stack);
    for (Child child; search_next_child(search, &child);) {
        if (search_is_improvement(search, &child))
            consider(search, &child);
        else
            search_pass_over(search, &child);
    }
    stack_reverse_above(stack, size_before);

    /* If the bound held nothing back, a wider one would find nothing more. */
    if (frontier_size(stack) == 0 && search->nodes_at_bound == 0)
        search_end(search, SEARCH_EXHAUSTED);
}

const Strategy idastar_strategy = {
    .title = "IDA*",
    .frontier = FRONTIER_STACK,
    .uses_heuristic = true,
    .deepens = true,
    .fewest_moves = true,
    .start = start,
    .step = step,
};
