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
    if (problem->strategy->uses_heuristic)
        node->estimate = (uint16_t)problem->space->estimate(problem->puzzle, from->position);
    if (child->known == NO_NODE) {
        node->number = latest->states++;
    } else {
        const TreeId old = *tree_id(timeline, id);
        node->number = node_at(timeline, old)->number;
        node_at(timeline, old)->replaced = node->made;
        if (sketch_at(timeline, old)->closed == NEVER)
            sketch_at(timeline, old)->closed = node->made;
    }
    *sketch_at(timeline, added) = sketch_of(timeline, node, added);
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
    node->expanded = sketch_at(timeline, latest->node)->closed = timeline->step;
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

static uint64_t rank_of(const NodeSketch *sketch)
{
    return (uint64_t)sketch->priority << 32 | sketch->tie_break;
}

uint32_t timeline_frontier(const Timeline *timeline, uint32_t step, Side side, TreeId *first,
                           int most)
{
    const Moment moment = timeline_moment(timeline, step);
    /* From the end where the first are likely to be, so that few have to be sorted in. */
    const bool newest_first = timeline->problem.strategy->frontier == FRONTIER_STACK;
    uint32_t size = 0;
    int listed = 0;
    uint64_t worst = most > 0 ? UINT64_MAX : 0;
    for (TreeId i = 0; i < moment.node_end - moment.first_node; i++) {
        const TreeId id = newest_first ? moment.node_end - 1 - i : moment.first_node + i;
        const NodeSketch *sketch = timeline_sketch(timeline, id);
        const bool is_open = (sketch->closed > step) & (sketch->side == side);
        size += is_open;
        if (!(is_open & (rank_of(sketch) < worst)))
            continue;
        int at = listed < most ? listed++ : most - 1;
        for (; at > 0 && rank_of(sketch) < rank_of(timeline_sketch(timeline, first[at - 1])); at--)
            first[at] = first[at - 1];
        first[at] = id;
        if (listed == most)
            worst = rank_of(timeline_sketch(timeline, first[most - 1]));
    }
    return size;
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
