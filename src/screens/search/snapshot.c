/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/snapshot.h"

#include <inttypes.h>

/* A race has no time for the walk, so there each plan is shown whole. */
static uint32_t pointers_walked(const Watch *watch, const Lane *lane)
{
    return watch->lane_count == 1 ? watch->walked : search_history_plan_length(lane->history);
}

TreeId snapshot_default_selection(const Watch *watch, const Lane *lane)
{
    const SearchHistory *history = lane->history;
    const uint32_t step = watch_lane_step(watch, lane);
    const Moment moment = search_history_moment(history, step);
    if (search_history_status(history, step) != SEARCH_FOUND)
        return step == 0 && moment.node_end > 0 ? 0 : moment.node;
    /* The walk goes back to the start, and then from the meeting on to the goal. */
    const uint32_t meeting = search_history_node(history, history->found[SIDE_START])->depth;
    if (watch->walked <= meeting)
        return search_history_ancestor(history, history->found[SIDE_START],
                                       meeting - watch->walked);
    return search_history_ancestor(history, history->found[SIDE_GOAL],
                                   search_history_plan_length(history) - watch->walked);
}

static Path path_to(const SearchHistory *history, TreeId id)
{
    return (Path){id, id == NO_NODE ? 0 : search_history_node(history, id)->depth + 1,
                  .lit_from = 1};
}

static void trace_plan(Snapshot *snapshot)
{
    uint32_t left = snapshot->walked;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++) {
        Path *path = &snapshot->paths[side];
        *path = path_to(snapshot->history, snapshot->history->found[side]);
        if (path->length == 0)
            continue;
        const uint32_t lit = left < path->length ? left : path->length - 1;
        path->lit_from = path->length - lit;
        left -= lit;
        snapshot->focus[side] = path->tip;
    }
}

static void trace_selection(Snapshot *snapshot)
{
    const Side selected_side = snapshot_node(snapshot, snapshot->selected)->side;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++) {
        if (side == selected_side)
            snapshot->focus[side] = snapshot->selected;
        else if (snapshot->moment.frontier_sizes[side] > 0)
            snapshot->focus[side] = snapshot->frontiers[side][0];
        else if (snapshot->moment.depths[side] > 0)
            snapshot->focus[side] = side == SIDE_START ? 0 : 1; /* its first root */
        snapshot->paths[side] = path_to(snapshot->history, snapshot->focus[side]);
        if (side != selected_side)
            snapshot->paths[side].lit_from = NEVER;
    }
}

Snapshot snapshot_take(const Watch *watch, const Lane *lane, int from_depth, TreeId chosen)
{
    const SearchHistory *history = lane->history;
    const int first_turn = watch->puzzle->kind->first_turn;
    const uint32_t step = watch_lane_step(watch, lane);
    Snapshot snapshot = {
        .lane = lane,
        .history = history,
        .strategy = history->problem.strategy,
        .puzzle = watch->puzzle,
        .first_level = first_turn ? first_turn + from_depth : 0,
        .step = step,
        .moment = search_history_moment(history, step),
        .status = search_history_status(history, step),
        .walked = pointers_walked(watch, lane),
        .selected = chosen != NO_NODE ? chosen : snapshot_default_selection(watch, lane),
        .focus = {NO_NODE, NO_NODE},
        .next = NO_NODE,
    };
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        if (snapshot.moment.frontier_sizes[side] > 0)
            search_history_frontier(history, step, side, snapshot.frontiers[side], FRONTIER_LISTED);
    if (snapshot.status == SEARCH_RUNNING &&
        snapshot.moment.frontier_sizes[snapshot.moment.next_side] > 0)
        snapshot.next = snapshot.frontiers[snapshot.moment.next_side][0];
    snapshot.shows_plan = snapshot.status == SEARCH_FOUND && chosen == NO_NODE;
    if (snapshot.shows_plan)
        trace_plan(&snapshot);
    else if (snapshot.selected != NO_NODE)
        trace_selection(&snapshot);
    return snapshot;
}

static Standing snapshot_standing(const Snapshot *snapshot, TreeId id)
{
    const TreeNode *node = snapshot_node(snapshot, id);
    if (node->expanded <= snapshot->step)
        return STANDING_CLOSED;
    if (node->replaced <= snapshot->step)
        return STANDING_REPLACED;
    return node->fate == FATE_BOUND ? STANDING_HELD_BACK : STANDING_OPEN;
}

bool snapshot_is_on_path(const Snapshot *snapshot, TreeId id)
{
    const TreeNode *node = snapshot_node(snapshot, id);
    const Path *path = &snapshot->paths[node->side];
    return node->depth < path->length &&
           snapshot_path_node(snapshot, node->side, node->depth) == id;
}

bool snapshot_is_lit(const Snapshot *snapshot, TreeId id)
{
    const TreeNode *node = snapshot_node(snapshot, id);
    return snapshot_is_on_path(snapshot, id) && node->depth >= snapshot->paths[node->side].lit_from;
}

/* Whether the last expansion came upon this node's state again. */
static bool snapshot_is_seen_again(const Snapshot *snapshot, TreeId id)
{
    for (uint32_t i = snapshot->moment.first_try; i < snapshot->moment.try_end; i++) {
        const TriedMove *tried = search_history_try(snapshot->history, i);
        if (tried->node == id && tried->fate == FATE_SEEN)
            return snapshot->status == SEARCH_RUNNING;
    }
    return false;
}

static bool is_goal(const Snapshot *snapshot, TreeId id)
{
    const Fate fate = snapshot_node(snapshot, id)->fate;
    return fate == FATE_GOAL ||
           (snapshot->status == SEARCH_FOUND && (id == snapshot->history->found[SIDE_START] ||
                                                 id == snapshot->history->found[SIDE_GOAL]));
}

Label snapshot_label(const Snapshot *snapshot, TreeId id)
{
    static const char *const brackets[] = {[STANDING_OPEN] = "()",
                                           [STANDING_CLOSED] = "  ",
                                           [STANDING_HELD_BACK] = " |",
                                           [STANDING_REPLACED] = "--"};
    const uint32_t number = snapshot_node(snapshot, id)->number;
    const char *pair = id == snapshot->selected ? "[]" : brackets[snapshot_standing(snapshot, id)];
    if (is_goal(snapshot, id))
        return label_printf(id == snapshot->selected ? "[★%" PRIu32 "]" : "★%" PRIu32 " ", number);
    return label_printf("%c%" PRIu32 "%c", pair[0], number, pair[1]);
}

Color snapshot_path_color(const Snapshot *snapshot)
{
    return snapshot->shows_plan ? COLOR_BAD
                                : side_color(snapshot_node(snapshot, snapshot->selected)->side);
}

Style snapshot_style(const Snapshot *snapshot, TreeId id)
{
    const Standing standing = snapshot_standing(snapshot, id);
    if (id == snapshot->selected)
        return BADGE(snapshot_path_color(snapshot));
    if (is_goal(snapshot, id))
        return BOLD(COLOR_BAD);
    if (snapshot_is_seen_again(snapshot, id))
        return BOLD(COLOR_SEEN);
    if (id == snapshot->next)
        return BOLD(COLOR_GOOD);
    if (snapshot_is_lit(snapshot, id))
        return BOLD(COLOR_PLAIN);
    return standing == STANDING_OPEN ? INK(COLOR_GOOD) : standing == STANDING_CLOSED ? PLAIN : DIM;
}

void snapshot_hotspot(Canvas *canvas, Rect rect, const Snapshot *snapshot, TreeId id)
{
    canvas_hotspot(canvas, rect,
                   label_printf("state %" PRIu32, snapshot_node(snapshot, id)->number));
}
