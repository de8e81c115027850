/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/history.h"

#include <stdlib.h>

#include "base/memory.h"

static TreeNode *node_at(SearchHistory *history, TreeId id)
{
    return block_array_at(&history->nodes, id, sizeof(TreeNode));
}

static NodeSketch *sketch_at(SearchHistory *history, TreeId id)
{
    return block_array_at(&history->sketches, id, sizeof(NodeSketch));
}

static TreeId *tree_id(const SearchHistory *history, NodeIndex id)
{
    return block_array_at(&history->tree_ids, id, sizeof(TreeId));
}

static NodeSketch sketch_of(const SearchHistory *history, const TreeNode *node, TreeId id)
{
    const Strategy *strategy = history->problem.strategy;
    const bool is_queued = node->fate != FATE_BOUND && node->fate != FATE_MEETS &&
                           (node->fate != FATE_GOAL || strategy->frontier == FRONTIER_HEAP);
    NodeSketch sketch = {
        .tie_break = node->number,
        .closed = is_queued ? NEVER : node->made,
        .depth =
            (node->depth < SKETCH_DEPTH_MAX ? node->depth : SKETCH_DEPTH_MAX) & SKETCH_DEPTH_MAX,
        .side = node->side == SIDE_GOAL,
    };
    if (history->problem.space->row)
        sketch.row = (unsigned)history->problem.space->row(node->position) % SKETCH_ROWS;
    if (strategy->frontier == FRONTIER_HEAP)
        sketch.priority = strategy->priority(node->cost, node->estimate);
    if (strategy->frontier == FRONTIER_STACK) {
        sketch.priority = NEVER - node->made;
        sketch.tie_break = id;
    }
    return sketch;
}

static void leave_frontier(SearchHistory *history, TreeId id)
{
    NodeSketch *sketch = sketch_at(history, id);
    if (sketch->closed == NEVER) {
        sketch->closed = history->step;
        history->latest.frontier_sizes[sketch->side]--;
    }
}

/* Two jumps of equal length make one longer one, so any ancestor is a logarithmic number away. */
static TreeId jump_from_child(const SearchHistory *history, TreeId parent)
{
    const TreeNode *near = search_history_node(history, parent);
    const TreeNode *middle = search_history_node(history, near->jump);
    const TreeNode *far = search_history_node(history, middle->jump);
    return near->depth - middle->depth == middle->depth - far->depth ? middle->jump : parent;
}

/* Returns NO_NODE when out of memory. */
static TreeId add_node(SearchHistory *history, const Child *child, NodeIndex id, Fate fate)
{
    const SearchProblem *problem = &history->problem;
    Moment *latest = &history->latest;
    const TreeId added = latest->node_end;
    if (!block_array_push(&history->nodes, sizeof(TreeNode), history->budget) ||
        !block_array_push(&history->sketches, sizeof(NodeSketch), history->budget) ||
        (id == history->tree_ids.count &&
         !block_array_push(&history->tree_ids, sizeof(TreeId), history->budget)))
        return NO_NODE;

    const SearchNode *from = &child->node;
    TreeNode *node = node_at(history, added);
    *node = (TreeNode){
        .position = from->position,
        .parent = fate == FATE_ROOT ? NO_NODE : *tree_id(history, from->parent),
        .cost = from->cost,
        .depth = from->depth,
        .made = history->step,
        .expanded = NEVER,
        .replaced = NEVER,
        .move = from->move,
        .side = from->side,
        .fate = fate,
    };
    node->jump = fate == FATE_ROOT ? added : jump_from_child(history, node->parent);
    if (problem->strategy->uses_heuristic)
        node->estimate = (uint16_t)problem->space->estimate(problem->puzzle, from->position);
    if (child->known == NO_NODE) {
        node->number = latest->states++;
    } else {
        const TreeId old = *tree_id(history, id);
        node->number = node_at(history, old)->number;
        node_at(history, old)->replaced = node->made;
        leave_frontier(history, old);
    }
    *sketch_at(history, added) = sketch_of(history, node, added);
    latest->frontier_sizes[node->side] += sketch_at(history, added)->closed == NEVER;
    *tree_id(history, id) = added;
    if (node->depth >= latest->depths[node->side])
        latest->depths[node->side] = node->depth + 1;
    return latest->node_end++;
}

static bool note_try(SearchObserver *observer, const Child *child, NodeIndex id, Fate fate)
{
    SearchHistory *history = (SearchHistory *)observer;
    Moment *latest = &history->latest;
    TreeId node = NO_NODE;
    if (fate == FATE_SEEN)
        node = *tree_id(history, id);
    if (fate != FATE_SEEN && fate != FATE_CUT) {
        node = add_node(history, child, id, fate);
        if (node == NO_NODE)
            return false;
    }
    if (fate == FATE_ROOT) {
        if (child->node.side == SIDE_START) {
            latest->first_node = node;
            latest->depths[SIDE_START] = 1;
        }
        return true;
    }
    TriedMove *tried = block_array_push(&history->tries, sizeof *tried, history->budget);
    if (!tried)
        return false;
    *tried = (TriedMove){node, child->node.move, fate};
    latest->try_end++;
    latest->seen_before += child->known != NO_NODE;
    latest->cut += fate == FATE_CUT;
    return true;
}

static void note_outcome(SearchHistory *history)
{
    const Search *search = history->search;
    history->latest.bound = search->bound;
    history->latest.next_side = search->next_side;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        history->found[side] = search->status == SEARCH_FOUND && search->found[side] != NO_NODE
                                   ? *tree_id(history, search->found[side])
                                   : NO_NODE;
}

SearchHistory *search_history_new(SearchProblem problem, Budget *budget)
{
    SearchHistory *history = memory_new(1, sizeof *history);
    history->observer.tried = note_try;
    history->problem = problem;
    history->budget = budget;
    history->latest.node = NO_NODE;
    history->search = search_new(problem, budget, &history->observer);
    note_outcome(history);
    return history;
}

void search_history_free(SearchHistory *history)
{
    if (!history)
        return;
    search_free(history->search);
    block_array_free(&history->nodes, sizeof(TreeNode), history->budget);
    block_array_free(&history->sketches, sizeof(NodeSketch), history->budget);
    block_array_free(&history->tries, sizeof(TriedMove), history->budget);
    block_array_free(&history->moments, sizeof(Moment), history->budget);
    block_array_free(&history->tree_ids, sizeof(TreeId), history->budget);
    free(history);
}

bool search_history_extend(SearchHistory *history)
{
    Search *search = history->search;
    Moment *latest = &history->latest;
    if (search->status != SEARCH_RUNNING)
        return false;
    Moment *before = block_array_push(&history->moments, sizeof *before, history->budget);
    if (!before) {
        search_end(search, SEARCH_STOPPED);
        return false;
    }
    *before = *latest;
    latest->first_try = latest->try_end;
    history->step++;
    search_step(search);
    if (search->counts.expanded < history->step) { /* there was no room for a new round's root */
        history->step--;
        *latest = *before;
        return false;
    }

    latest->node = *tree_id(history, search->current);
    node_at(history, latest->node)->expanded = history->step;
    leave_frontier(history, latest->node);
    note_outcome(history);
    return true;
}

SearchStatus search_history_status(const SearchHistory *history, uint32_t step)
{
    return step == history->step ? history->search->status : SEARCH_RUNNING;
}

Moment search_history_moment(const SearchHistory *history, uint32_t step)
{
    if (step == history->step)
        return history->latest;
    return *(const Moment *)block_array_at(&history->moments, step, sizeof(Moment));
}

const NodeSketch *search_history_sketches(const SearchHistory *history, TreeId first, TreeId end,
                                          uint32_t *count)
{
    const TreeId block_end = block_array_block_end(first);
    *count = (end < block_end ? end : block_end) - first;
    return search_history_sketch(history, first);
}

static uint64_t rank_of(const NodeSketch *sketch)
{
    return (uint64_t)sketch->priority << 32 | sketch->tie_break;
}

/* The best nodes so far, in order. */
typedef struct {
    TreeId *nodes;
    int count, most;
    uint64_t to_beat;
} Shortlist;

static void shortlist_add(Shortlist *list, const SearchHistory *history, TreeId id)
{
    const uint64_t rank = rank_of(search_history_sketch(history, id));
    int at = list->count < list->most ? list->count++ : list->most - 1;
    for (; at > 0 && rank < rank_of(search_history_sketch(history, list->nodes[at - 1])); at--)
        list->nodes[at] = list->nodes[at - 1];
    list->nodes[at] = id;
    if (list->count == list->most)
        list->to_beat = rank_of(search_history_sketch(history, list->nodes[list->most - 1]));
}

/* Older nodes lie lower, so it can stop at the first that is older than all that it has listed. */
static void list_stack(const SearchHistory *history, uint32_t step, Shortlist *list)
{
    const Moment moment = search_history_moment(history, step);
    for (TreeId id = moment.node_end; id-- > moment.first_node;) {
        const NodeSketch *sketch = search_history_sketch(history, id);
        if (sketch->priority > list->to_beat >> 32)
            return;
        if (sketch->closed > step && rank_of(sketch) < list->to_beat)
            shortlist_add(list, history, id);
    }
}

void search_history_frontier(const SearchHistory *history, uint32_t step, Side side, TreeId *first,
                             int most)
{
    const Moment moment = search_history_moment(history, step);
    Shortlist list = {.most = most, .to_beat = UINT64_MAX};
    list.nodes = first;
    if (history->problem.strategy->frontier == FRONTIER_STACK) {
        list_stack(history, step, &list);
        return;
    }
    /* In a queue the numbers rise, unless a cheaper way has given an old one to a new node. */
    const bool is_sorted = history->problem.strategy->frontier == FRONTIER_QUEUE &&
                           !history->problem.space->has_free_moves;
    uint32_t count = 0;
    for (TreeId id = moment.first_node; id < moment.node_end && !(is_sorted && list.count == most);
         id += count) {
        const NodeSketch *sketches = search_history_sketches(history, id, moment.node_end, &count);
        for (uint32_t i = 0; i < count; i++)
            if ((rank_of(&sketches[i]) < list.to_beat) & (sketches[i].closed > step) &&
                sketches[i].side == side)
                shortlist_add(&list, history, id + i);
    }
}

TreeId search_history_ancestor(const SearchHistory *history, TreeId id, uint32_t depth)
{
    for (const TreeNode *node; (node = search_history_node(history, id))->depth > depth;)
        id = search_history_node(history, node->jump)->depth < depth ? node->parent : node->jump;
    return id;
}

TreeId search_history_find(const SearchHistory *history, uint32_t step, uint32_t number)
{
    const Moment moment = search_history_moment(history, step);
    for (TreeId id = moment.node_end; id > moment.first_node && id > number; id--)
        if (search_history_node(history, id - 1)->number == number)
            return id - 1;
    return NO_NODE;
}

bool search_history_begins_round(const SearchHistory *history, uint32_t step)
{
    return step > 0 &&
           search_history_node(history, search_history_moment(history, step).node)->made == step;
}

TreeId search_history_earlier_copy(const SearchHistory *history, TreeId id)
{
    enum { NODES_COMPARED = 4096 };
    const TreeNode *node = search_history_node(history, id);
    if (!history->problem.no_visited_set)
        return NO_NODE;
    const TreeId first = search_history_moment(history, node->made).first_node;
    for (TreeId other = first; other < id && other - first < NODES_COMPARED; other++)
        if (!((search_history_node(history, other)->position ^ node->position) &
              history->problem.space->identity))
            return other;
    return NO_NODE;
}

bool search_history_is_repeat(const SearchHistory *history, const TriedMove *tried)
{
    return tried->fate == FATE_SEEN || tried->fate == FATE_CHEAPER ||
           (tried->fate != FATE_CUT &&
            search_history_earlier_copy(history, tried->node) != NO_NODE);
}

uint32_t search_history_plan_length(const SearchHistory *history)
{
    uint32_t length = 0;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        if (history->found[side] != NO_NODE)
            length += search_history_node(history, history->found[side])->depth;
    return length;
}
