/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/search.h"

#include <stdlib.h>

#include "base/memory.h"

void search_end(Search *search, SearchStatus status)
{
    if (search->status == SEARCH_RUNNING)
        search->status = status;
}

void search_succeed(Search *search, NodeIndex goal)
{
    search->found[SIDE_START] = goal;
    search_end(search, SEARCH_FOUND);
}

void search_prove_at_least(Search *search, uint32_t cost)
{
    if ((int)cost > search->budget->bound)
        search->budget->bound = (int)cost;
}

static void report(Search *search, const Child *child, NodeIndex id, Fate fate)
{
    if (search->observer && !search->observer->tried(search->observer, child, id, fate))
        search_end(search, SEARCH_STOPPED);
}

static NodeIndex add_node(Search *search, const SearchNode *node)
{
    const NodeIndex id = search->node_count;
    if (id == search->nodes.count &&
        !block_array_push(&search->nodes, sizeof *node, search->budget))
        return NO_NODE;
    if (!search->problem.no_visited_set &&
        !visited_add(&search->visited[node->side], node->position, id))
        return NO_NODE;
    search->counts.stored++;
    return search->node_count++;
}

NodeIndex search_keep(Search *search, const Child *child, Fate fate)
{
    const NodeIndex id = child->known == NO_NODE ? add_node(search, &child->node) : child->known;
    if (id == NO_NODE) {
        search_end(search, SEARCH_STOPPED);
        return NO_NODE;
    }
    SearchNode *node = search_node(search, id);
    if (child->known != NO_NODE && node->stage == NODE_AT_BOUND)
        search->nodes_at_bound--;
    *node = child->node;
    if (fate == FATE_BOUND) {
        node->stage = NODE_AT_BOUND;
        search->nodes_at_bound++;
    }
    report(search, child, id, fate);
    return id;
}

void search_pass_over(Search *search, const Child *child)
{
    report(search, child, child->known, FATE_SEEN);
}

bool search_is_improvement(const Search *search, const Child *child)
{
    return child->known == NO_NODE || child->node.cost < search_node(search, child->known)->cost;
}

NodeIndex search_add_root(Search *search, Side side, Position position)
{
    const Child root = {{.position = position, .parent = NO_NODE, .side = side}, NO_NODE};
    return search_keep(search, &root, FATE_ROOT);
}

NodeIndex search_begin_round(Search *search, uint32_t bound)
{
    visited_clear(&search->visited[SIDE_START]);
    search->node_count = search->nodes_at_bound = 0;
    search->bound = bound;
    search->next_bound = UINT32_MAX;
    return search_add_root(search, SIDE_START, search->problem.start);
}

static bool keeps_only_its_path(const Search *search)
{
    return search->problem.no_visited_set && search->problem.strategy->deepens;
}

/* When a node comes off a stack, all that was stored after it and its siblings is done with. */
static void forget_finished_branches(Search *search, NodeIndex id)
{
    while (search_node(search, search->node_count - 1)->parent != search_node(search, id)->parent)
        search->node_count--;
}

void search_expand(Search *search, NodeIndex id)
{
    if (keeps_only_its_path(search))
        forget_finished_branches(search, id);
    SearchNode *node = search_node(search, id);
    node->stage = NODE_CLOSED;
    search->current = id;
    search->counts.expanded++;
    search->steps_tried = 0;
    search->step_count =
        search->problem.space->steps(search->problem.puzzle, node->position, search->steps);
    for (int i = 0; i < search->step_count; i++)
        visited_prefetch(&search->visited[node->side], search->steps[i].position);
}

static NodeIndex find_on_path(const Search *search, Position position)
{
    NodeIndex id = search->current;
    while (id != NO_NODE &&
           ((search_node(search, id)->position ^ position) & search->problem.space->identity))
        id = search_node(search, id)->parent;
    return id;
}

bool search_next_child(Search *search, Child *child)
{
    const SearchNode *parent = search_node(search, search->current);
    while (search->status == SEARCH_RUNNING && search->steps_tried < search->step_count) {
        const Step *step = &search->steps[search->steps_tried++];
        *child = (Child){{.position = step->position,
                          .parent = search->current,
                          .cost = parent->cost + step->cost,
                          .depth = parent->depth + 1,
                          .move = step->move,
                          .side = parent->side},
                         NO_NODE};
        search->counts.generated++;
        if (!step->violation) {
            child->known = keeps_only_its_path(search)
                               ? find_on_path(search, step->position)
                               : visited_find(&search->visited[parent->side], step->position);
            search->counts.seen_before += child->known != NO_NODE;
            return true;
        }
        search->counts.cut++;
        report(search, child, NO_NODE, FATE_CUT);
    }
    return false;
}

/* A frontier that has lost a node can prove nothing, not even that it is empty. */
static void check_frontiers(Search *search)
{
    if (search->frontiers[SIDE_START].overflowed || search->frontiers[SIDE_GOAL].overflowed)
        search->status = SEARCH_STOPPED;
}

Search *search_new(SearchProblem problem, Budget *budget, SearchObserver *observer)
{
    Search *search = memory_new(1, sizeof *search);
    search->problem = problem;
    search->budget = budget;
    search->observer = observer;
    search->current = NO_NODE;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++) {
        search->found[side] = NO_NODE;
        search->frontiers[side].budget = budget;
        search->visited[side] = (Visited){
            .identity = problem.space->identity, .nodes = &search->nodes, .budget = budget};
    }
    if (search_is_goal(search, problem.start))
        search_succeed(search, search_add_root(search, SIDE_START, problem.start));
    else
        problem.strategy->start(search);
    check_frontiers(search);
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++) {
        frontier_free(&search->frontiers[side]);
        visited_free(&search->visited[side]);
    }
    block_array_free(&search->nodes, sizeof(SearchNode), search->budget);
    free(search);
}

SearchStatus search_step(Search *search)
{
    if (search->status == SEARCH_RUNNING) {
        search->problem.strategy->step(search);
        check_frontiers(search);
    }
    return search->status;
}

static bool report_progress(Search *search)
{
    return budget_advance(search->budget, search->counts.stored - search->budget->states);
}

SearchStatus search_run(Search *search, uint64_t steps)
{
    enum { STEPS_BETWEEN_REPORTS = 256 };
    for (uint64_t done = 0; done < steps && search->status == SEARCH_RUNNING; done++) {
        if (done % STEPS_BETWEEN_REPORTS == 0 && !report_progress(search))
            search_end(search, SEARCH_STOPPED);
        search_step(search);
    }
    search->budget->states = search->counts.stored;
    return search->status;
}

/* Adds the moves from a node's root to the node, which are read along the parent pointers. */
static void search_path(const Search *search, NodeIndex id, Plan *plan)
{
    /* The pointers give the moves last to first, so they are turned round afterwards. */
    const size_t first = plan->count;
    const SearchNode *node = search_node(search, id);
    for (; node->parent != NO_NODE; node = search_node(search, node->parent))
        plan_add(plan, node->move);
    for (size_t low = first, end = plan->count; low + 1 < end; low++, end--) {
        const Move move = plan->moves[low];
        plan->moves[low] = plan->moves[end - 1];
        plan->moves[end - 1] = move;
    }
}

void search_plan(const Search *search, Plan *plan)
{
    search_path(search, search->found[SIDE_START], plan);
    if (search->found[SIDE_GOAL] == NO_NODE)
        return;
    /* On the goal's side they run the right way, but each move must be undone. */
    const SearchNode *node = search_node(search, search->found[SIDE_GOAL]);
    for (; node->parent != NO_NODE; node = search_node(search, node->parent))
        plan_add(plan,
                 space_move_between(search->problem.space, search->problem.puzzle, node->position,
                                    search_node(search, node->parent)->position));
}
