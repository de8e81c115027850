/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Iterative deepening: depth-first search to depth 1, then again to depth 2, and so on. Like
 * breadth-first search it finds a shortest plan, and with no visited set it needs memory for only
 * one path. The price is that each round repeats all the work of the one before. */
#include "search/search.h"

static void begin_round(Search *search, uint32_t bound)
{
    stack_push(&search->frontiers[SIDE_START], search_begin_round(search, bound));
    if (!search->problem.space->has_free_moves)
        search_prove_at_least(search, bound);
}

static void start(Search *search)
{
    begin_round(search, 1);
}

/* A state that was first reached the long way round must be tried again, or the bound would hide
 * what lies beyond it. */
static bool is_new_or_shallower(const Search *search, const Child *child)
{
    return child->known == NO_NODE || child->node.depth < search_node(search, child->known)->depth;
}

static void step(Search *search)
{
    Frontier *stack = &search->frontiers[SIDE_START];
    if (frontier_size(stack) == 0)
        begin_round(search, search->bound + 1);
    if (search->status != SEARCH_RUNNING)
        return;
    search_expand(search, stack_pop(stack));

    const uint32_t size_before = frontier_size(stack);
    for (Child child; search_next_child(search, &child);) {
        if (!is_new_or_shallower(search, &child))
            search_pass_over(search, &child);
        else if (search_is_goal(search, child.node.position))
            search_succeed(search, search_keep(search, &child, FATE_GOAL));
        else if (child.node.depth == search->bound)
            search_keep(search, &child, FATE_BOUND);
        else
            stack_push(stack, search_keep(search, &child,
                                          child.known == NO_NODE ? FATE_NEW : FATE_CHEAPER));
    }
    stack_reverse_above(stack, size_before);

    /* If the bound held nothing back, a wider one would find nothing more. */
    if (frontier_size(stack) == 0 && search->nodes_at_bound == 0)
        search_end(search, SEARCH_EXHAUSTED);
}

const Strategy iddfs_strategy = {
    .title = "Iterative deepening",
    .frontier = FRONTIER_STACK,
    .deepens = true,
    .fewest_moves = true,
    .start = start,
    .step = step,
};
