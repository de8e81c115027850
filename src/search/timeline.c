/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/timeline.h"

#include <stdlib.h>

#include "base/memory.h"

static TreeNode *node_at(Timeline *timeline, TreeId id)
{
    return block_array_at(&timeline->nodes, id, sizeof(TreeNode));
}

static NodeSketch *sketch_at(Timeline *timeline, TreeId id)
{
    return block_array_at(&timeline->sketches, id, sizeof(NodeSketch));
}

static TreeId *tree_id(const Timeline *timeline, NodeIndex id)
{
    return block_array_at(&timeline->tree_ids, id, sizeof(TreeId));
}

static NodeSketch sketch_of(const Timeline *timeline, const TreeNode *node, TreeId id)
{
    const Strategy *strategy = timeline->problem.strategy;
    const bool is_queued = node->fate != FATE_BOUND && node->fate != FATE_MEETS &&
                           (node->fate != FATE_GOAL || strategy->frontier == FRONTIER_HEAP);
    NodeSketch sketch = {
        .tie_break = node->number,
        .closed = is_queued ? NEVER : node->made,
        .depth =
            (node->depth < SKETCH_DEPTH_MAX ? node->depth : SKETCH_DEPTH_MAX) & SKETCH_DEPTH_MAX,
        .side = node->side == SIDE_GOAL,
    };
    if (strategy->frontier == FRONTIER_HEAP)
        sketch.priority = strategy->priority(node->cost, node->estimate);
    if (strategy->frontier == FRONTIER_STACK) {
        sketch.priority = NEVER - node->made;
        sketch.tie_break = id;
    }
    return sketch;
}

static void leave_frontier(Timeline *timeline, TreeId id)
{
    NodeSketch *sketch = sketch_at(timeline, id);
    if (sketch->closed == NEVER) {
        sketch->closed = timeline->step;
        timeline->latest.frontier_sizes[sketch->side]--;
    }
}

/* Two jumps of equal length make one longer one, so any ancestor is a logarithmic number away. */
static TreeId jump_from_child(const Timeline *timeline, TreeId parent)
{
    const TreeNode *near = timeline_node(timeline, parent);
    const TreeNode *middle = timeline_node(timeline, near->jump);
    const TreeNode *far = timeline_node(timeline, middle->jump);
    return near->depth - middle->depth == middle->depth - far->depth ? middle->jump : parent;
}

/* Returns NO_NODE when out of memory. */
static TreeId add_node(Timeline *timeline, const Child *child, NodeIndex id, Fate fate)
{
    const SearchProblem *problem = &timeline->problem;
    Moment *latest = &timeline->latest;
    const TreeId added = latest->node_end;
    if (!block_array_push(&timeline->nodes, sizeof(TreeNode), timeline->budget) ||
        !block_array_push(&timeline->sketches, sizeof(NodeSketch), timeline->budget) ||
        (id == timeline->tree_ids.count &&
         !block_array_push(&timeline->tree_ids, sizeof(TreeId), timeline->budget)))
        return NO_NODE;

    const SearchNode *from = &child->node;
    TreeNode *node = node_at(timeline, added);
    *node = (TreeNode){
        .position = from->position,
        .parent = fate == FATE_ROOT ? NO_NODE : *tree_id(timeline, from->parent),
        .cost = from->cost,
        .depth = from->depth,
        .made = timeline->step,
        .expanded = NEVER,
        .replaced = NEVER,
        .height = 1,
        .move = from->move,
        .side = from->side,
        .fate = (uint8_t)fate,
    };
    node->jump = fate == FATE_ROOT ? added : jump_from_child(timeline, node->parent);
    if (problem->strategy->uses_heuristic)
        node->estimate = (uint16_t)problem->space->estimate(problem->puzzle, from->position);
    if (child->known == NO_NODE) {
        node->number = latest->states++;
    } else {
        const TreeId old = *tree_id(timeline, id);
        node->number = node_at(timeline, old)->number;
        node_at(timeline, old)->replaced = node->made;
        leave_frontier(timeline, old);
    }
    *sketch_at(timeline, added) = sketch_of(timeline, node, added);
    latest->frontier_sizes[node->side] += sketch_at(timeline, added)->closed == NEVER;
    *tree_id(timeline, id) = added;
    if (node->depth >= latest->depths[node->side])
        latest->depths[node->side] = node->depth + 1;
    return latest->node_end++;
}

static bool note_try(SearchObserver *observer, const Child *child, NodeIndex id, Fate fate)
{
    Timeline *timeline = (Timeline *)observer;
    Moment *latest = &timeline->latest;
    TreeId node = NO_NODE;
    if (fate == FATE_SEEN)
        node = *tree_id(timeline, id);
    else if (fate != FATE_CUT && (node = add_node(timeline, child, id, fate)) == NO_NODE)
        return false;
    if (fate == FATE_ROOT) {
        if (child->node.side == SIDE_START) {
            latest->first_node = node;
            latest->depths[SIDE_START] = 1;
        }
        return true;
    }
    TriedMove *tried = block_array_push(&timeline->tries, sizeof *tried, timeline->budget);
    if (!tried)
        return false;
    *tried = (TriedMove){node, child->node.move, (uint8_t)fate};
    latest->try_end++;
    latest->seen_before += child->known != NO_NODE;
    latest->cut += fate == FATE_CUT;
    return true;
}

/* Siblings share out their parent's part of the picture, so that a node never has to move. */
static void lay_out(Timeline *timeline, TreeId first, TreeId end, float top, float height)
{
    const Space *space = timeline->problem.space;
    for (TreeId id = first; id < end; id++) {
        TreeNode *node = node_at(timeline, id);
        node->height = height / (float)(end - first);
        node->top = top + node->height * (float)(id - first);
        const int row = space->row ? space->row(node->position)
                                   : (int)((node->top + node->height / 2) * (SKETCH_ROWS - 1));
        sketch_at(timeline, id)->row = (unsigned)row % SKETCH_ROWS;
    }
}

static void note_outcome(Timeline *timeline)
{
    const Search *search = timeline->search;
    timeline->latest.bound = search->bound;
    timeline->latest.next_side = (uint8_t)search->next_side;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        timeline->found[side] = search->status == SEARCH_FOUND && search->found[side] != NO_NODE
                                    ? *tree_id(timeline, search->found[side])
                                    : NO_NODE;
}

Timeline *timeline_new(SearchProblem problem, Budget *budget)
{
    Timeline *timeline = memory_new(1, sizeof *timeline);
    timeline->observer.tried = note_try;
    timeline->problem = problem;
    timeline->budget = budget;
    timeline->latest.node = NO_NODE;
    timeline->search = search_new(problem, budget, &timeline->observer);
    if (timeline->latest.node_end > 0) {
        lay_out(timeline, 0, 1, 0, 1);
        lay_out(timeline, 1, timeline->latest.node_end, 0, 1);
    }
    note_outcome(timeline);
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    if (!timeline)
        return;
    search_free(timeline->search);
    block_array_free(&timeline->nodes, sizeof(TreeNode), timeline->budget);
    block_array_free(&timeline->sketches, sizeof(NodeSketch), timeline->budget);
    block_array_free(&timeline->tries, sizeof(TriedMove), timeline->budget);
    block_array_free(&timeline->moments, sizeof(Moment), timeline->budget);
    block_array_free(&timeline->tree_ids, sizeof(TreeId), timeline->budget);
    free(timeline);
}

bool timeline_extend(Timeline *timeline)
{
    Search *search = timeline->search;
    Moment *latest = &timeline->latest;
    if (search->status != SEARCH_RUNNING)
        return false;
    Moment *before = block_array_push(&timeline->moments, sizeof *before, timeline->budget);
    if (!before) {
        search_end(search, SEARCH_STOPPED);
        return false;
    }
    *before = *latest;
    latest->first_try = latest->try_end;
    timeline->step++;
    search_step(search);
    if (search->counts.expanded < timeline->step) { /* there was no room for a new round's root */
        timeline->step--;
        *latest = *before;
        return false;
    }

    latest->node = *tree_id(timeline, search->current);
    TreeNode *node = node_at(timeline, latest->node);
    node->expanded = timeline->step;
    leave_frontier(timeline, latest->node);
    const bool is_new_round = latest->first_node != before->first_node;
    if (is_new_round)
        lay_out(timeline, latest->node, latest->node + 1, 0, 1);
    lay_out(timeline, before->node_end + is_new_round, latest->node_end, node->top, node->height);
    note_outcome(timeline);
    return true;
}

SearchStatus timeline_status(const Timeline *timeline, uint32_t step)
{
    return step == timeline->step ? timeline->search->status : SEARCH_RUNNING;
}

Moment timeline_moment(const Timeline *timeline, uint32_t step)
{
    if (step == timeline->step)
        return timeline->latest;
    return *(const Moment *)block_array_at(&timeline->moments, step, sizeof(Moment));
}

const NodeSketch *timeline_sketches(const Timeline *timeline, TreeId first, TreeId end,
                                    uint32_t *count)
{
    const TreeId block_end = block_array_block_end(first);
    *count = (end < block_end ? end : block_end) - first;
    return timeline_sketch(timeline, first);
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

static void shortlist_add(Shortlist *list, const Timeline *timeline, TreeId id)
{
    const uint64_t rank = rank_of(timeline_sketch(timeline, id));
    int at = list->count < list->most ? list->count++ : list->most - 1;
    for (; at > 0 && rank < rank_of(timeline_sketch(timeline, list->nodes[at - 1])); at--)
        list->nodes[at] = list->nodes[at - 1];
    list->nodes[at] = id;
    if (list->count == list->most)
        list->to_beat = rank_of(timeline_sketch(timeline, list->nodes[list->most - 1]));
}

/* Older nodes lie lower, so it can stop at the first that is older than all that it has listed. */
static void list_stack(const Timeline *timeline, uint32_t step, Shortlist *list)
{
    const Moment moment = timeline_moment(timeline, step);
    for (TreeId id = moment.node_end; id-- > moment.first_node;) {
        const NodeSketch *sketch = timeline_sketch(timeline, id);
        if (sketch->priority > list->to_beat >> 32)
            return;
        if (sketch->closed > step && rank_of(sketch) < list->to_beat)
            shortlist_add(list, timeline, id);
    }
}

void timeline_frontier(const Timeline *timeline, uint32_t step, Side side, TreeId *first, int most)
{
    const Moment moment = timeline_moment(timeline, step);
    Shortlist list = {.most = most, .to_beat = UINT64_MAX};
    list.nodes = first;
    if (timeline->problem.strategy->frontier == FRONTIER_STACK) {
        list_stack(timeline, step, &list);
        return;
    }
    /* In a queue the numbers rise, unless a cheaper way has given an old one to a new node. */
    const bool is_sorted = timeline->problem.strategy->frontier == FRONTIER_QUEUE &&
                           !timeline->problem.space->has_free_moves;
    uint32_t count = 0;
    for (TreeId id = moment.first_node; id < moment.node_end && !(is_sorted && list.count == most);
         id += count) {
        const NodeSketch *sketches = timeline_sketches(timeline, id, moment.node_end, &count);
        for (uint32_t i = 0; i < count; i++)
            if ((rank_of(&sketches[i]) < list.to_beat) & (sketches[i].closed > step) &&
                sketches[i].side == side)
                shortlist_add(&list, timeline, id + i);
    }
}

TreeId timeline_ancestor(const Timeline *timeline, TreeId id, uint32_t depth)
{
    for (const TreeNode *node; (node = timeline_node(timeline, id))->depth > depth;)
        id = timeline_node(timeline, node->jump)->depth < depth ? node->parent : node->jump;
    return id;
}

TreeId timeline_find(const Timeline *timeline, uint32_t step, uint32_t number)
{
    const Moment moment = timeline_moment(timeline, step);
    for (TreeId id = moment.node_end; id > moment.first_node && id > number; id--)
        if (timeline_node(timeline, id - 1)->number == number)
            return id - 1;
    return NO_NODE;
}

bool timeline_begins_round(const Timeline *timeline, uint32_t step)
{
    return step > 0 && timeline_node(timeline, timeline_moment(timeline, step).node)->made == step;
}

TreeId timeline_earlier_copy(const Timeline *timeline, TreeId id)
{
    enum { NODES_COMPARED = 4096 };
    const TreeNode *node = timeline_node(timeline, id);
    if (!timeline->problem.no_visited_set)
        return NO_NODE;
    const TreeId first = timeline_moment(timeline, node->made).first_node;
    for (TreeId other = first; other < id && other - first < NODES_COMPARED; other++)
        if (!((timeline_node(timeline, other)->position ^ node->position) &
              timeline->problem.space->identity))
            return other;
    return NO_NODE;
}

bool timeline_is_repeat(const Timeline *timeline, const TriedMove *tried)
{
    return tried->fate == FATE_SEEN || tried->fate == FATE_CHEAPER ||
           (tried->fate != FATE_CUT && timeline_earlier_copy(timeline, tried->node) != NO_NODE);
}

uint32_t timeline_plan_length(const Timeline *timeline)
{
    uint32_t length = 0;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        if (timeline->found[side] != NO_NODE)
            length += timeline_node(timeline, timeline->found[side])->depth;
    return length;
}
