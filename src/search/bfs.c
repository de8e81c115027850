/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Breadth-first search. The frontier is a queue, so the search finishes each level before it starts
 * the next, and the first way to a state is a shortest one.
 *
 * Where some moves are free, another way of the same length may cost less. Then the state is
 * pointed at that parent, and the last level is finished to find the cheapest goal. */
#include "search/search.h"

static void start(Search *search)
{
    queue_add(&search->frontiers[SIDE_START],
              search_add_root(search, SIDE_START, search->problem.start));
}

static void reach_goal(Search *search, const Child *child)
{
    const NodeIndex best = search->found[SIDE_START];
    const bool is_best = best == NO_NODE || child->node.cost < search_node(search, best)->cost;
    const NodeIndex goal = search_keep(search, child, FATE_GOAL);
    if (!search->problem.space->has_free_moves)
        search_succeed(search, goal);
    else if (is_best)
        search->found[SIDE_START] = goal;
}

static void step(Search *search)
{
    Frontier *queue = &search->frontiers[SIDE_START];
    search_expand(search, queue_take(queue));
    const uint32_t depth = search_node(search, search->current)->depth;
    if (!search->problem.space->has_free_moves)
        search_prove_at_least(search, depth + 1);

    for (Child child; search_next_child(search, &child);) {
        if (!search_is_improvement(search, &child))
            search_pass_over(search, &child);
        else if (search_is_goal(search, child.node.position))
            reach_goal(search, &child);
        else if (child.known != NO_NODE)
            search_keep(search, &child, FATE_CHEAPER); /* it keeps its place in the queue */
        else
            queue_add(queue, search_keep(search, &child, FATE_NEW));
    }

    if (search->status != SEARCH_RUNNING)
        return;
    const bool is_empty = frontier_size(queue) == 0;
    const bool level_is_done = is_empty || search_node(search, queue_front(queue))->depth > depth;
    if (level_is_done && search->found[SIDE_START] != NO_NODE)
        search_end(search, SEARCH_FOUND);
    else if (is_empty)
        search_end(search, SEARCH_EXHAUSTED);
}

const Strategy bfs_strategy = {
    .title = "Breadth-first search",
    .frontier = FRONTIER_QUEUE,
    .fewest_moves = true,
    .start = start,
    .step = step,
};
