/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One search as it stood after one step, with all that the parts of the screen ask about it. */
#pragma once

#include "canvas/canvas.h"
#include "game/watch.h"

enum { FRONTIER_LISTED = 32 };
enum { COLOR_SEEN = MAKE_COLOR(134, BASIC_MAGENTA) };

typedef enum { STANDING_OPEN, STANDING_CLOSED, STANDING_HELD_BACK, STANDING_REPLACED } Standing;

/* The way from a root to one node. */
typedef struct {
    TreeId tip;
    uint32_t length;   /* in nodes; 0 if there is no path */
    uint32_t lit_from; /* the pointers out of the nodes at this depth and beyond are lit */
} Path;

typedef struct {
    const Lane *lane;
    const SearchHistory *history;
    const Strategy *strategy;
    const Puzzle *puzzle;
    int first_level; /* what the start's depth is called: 0, or its day */

    uint32_t step;
    Moment moment;
    SearchStatus status;
    uint32_t walked;
    bool shows_plan; /* the paths are the plan's, and not the way to `selected` */

    TreeId selected;          /* NO_NODE if there was no memory even for a root */
    TreeId focus[SIDE_COUNT]; /* what each side's tree is to keep in sight, or NO_NODE */
    Path paths[SIDE_COUNT];

    TreeId frontiers[SIDE_COUNT][FRONTIER_LISTED]; /* the first of each */
    TreeId next;                                   /* to be expanded, or NO_NODE */
} Snapshot;

/* With no `chosen` node, selects the one that was expanded last, or that the walk has reached. */
Snapshot snapshot_take(const Watch *watch, const Lane *lane, int from_depth, TreeId chosen);
/* What snapshot_take would select, for less work. */
TreeId snapshot_default_selection(const Watch *watch, const Lane *lane);

static inline const TreeNode *snapshot_node(const Snapshot *snapshot, TreeId id)
{
    return search_history_node(snapshot->history, id);
}

static inline uint32_t snapshot_number(const Snapshot *snapshot, TreeId id)
{
    return snapshot_node(snapshot, id)->number;
}

/* Of this round, if the search has rounds. */
static inline uint32_t snapshot_node_count(const Snapshot *snapshot)
{
    return snapshot->moment.node_end - snapshot->moment.first_node;
}

static inline bool snapshot_is_expanded(const Snapshot *snapshot, TreeId id)
{
    return snapshot_node(snapshot, id)->expanded <= snapshot->step;
}

static inline TreeId snapshot_path_node(const Snapshot *snapshot, Side side, uint32_t depth)
{
    return search_history_ancestor(snapshot->history, snapshot->paths[side].tip, depth);
}

bool snapshot_is_on_path(const Snapshot *snapshot, TreeId id);
/* Whether the pointer from this node to its parent is lit. */
bool snapshot_is_lit(const Snapshot *snapshot, TreeId id);

/* Its number, in brackets that tell its standing where there is no colour. */
Label snapshot_label(const Snapshot *snapshot, TreeId id);
Style snapshot_style(const Snapshot *snapshot, TreeId id);
Color snapshot_path_color(const Snapshot *snapshot);
/* Makes a click on `rect` select the node. */
void snapshot_hotspot(Canvas *canvas, Rect rect, const Snapshot *snapshot, TreeId id);

static inline Color side_color(Side side)
{
    return side == SIDE_START ? COLOR_ACCENT : COLOR_WARN;
}
