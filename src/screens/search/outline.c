/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/outline.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"

typedef struct {
    const Snapshot *snapshot;
    Outline outline;
    int columns, rows;
} Builder;

typedef struct {
    int count;
    OutlineItem items[STEPS_MAX + 1];
} Siblings;

static bool has_new_children(const Snapshot *snapshot, TreeId id)
{
    if (!snapshot_is_expanded(snapshot, id))
        return false;
    const Moment moment =
        search_history_moment(snapshot->history, snapshot_node(snapshot, id)->expanded);
    return snapshot_node(snapshot, moment.node_end - 1)->parent == id;
}

static bool is_plain_leaf(const Snapshot *snapshot, TreeId id)
{
    const TreeNode *node = snapshot_node(snapshot, id);
    return !snapshot_is_expanded(snapshot, id) && node->replaced > snapshot->step &&
           node->fate != FATE_GOAL && node->fate != FATE_CHEAPER &&
           !snapshot_is_on_path(snapshot, id);
}

/* Whether the node can share the row of the item before it. */
static bool continues_run(const Snapshot *snapshot, const OutlineItem *last, TreeId id)
{
    return last->kind != OUTLINE_TRY && is_plain_leaf(snapshot, last->node) &&
           is_plain_leaf(snapshot, id) &&
           snapshot_node(snapshot, id)->fate == snapshot_node(snapshot, last->node)->fate &&
           snapshot_node(snapshot, id)->number ==
               snapshot_node(snapshot, last->node)->number + (uint32_t)last->count;
}

static void add_state(const Builder *builder, Siblings *siblings, TreeId id)
{
    OutlineItem *last = &siblings->items[max_int(0, siblings->count - 1)];
    if (builder->outline.detail >= DETAIL_RUNS && siblings->count > 0 &&
        continues_run(builder->snapshot, last, id)) {
        last->kind = OUTLINE_RUN;
        last->count++;
    } else {
        siblings->items[siblings->count++] = (OutlineItem){OUTLINE_STATE, id, .count = 1};
    }
}

/* Keeps as many as fit, with the one on the path, and counts the rest. */
static void shorten(const Builder *builder, Siblings *siblings, int room, bool says_so)
{
    if (siblings->count <= room + says_so)
        return;
    int kept = 0;
    int others = 0;
    for (int i = 0; i < siblings->count; i++) {
        const OutlineItem item = siblings->items[i];
        const bool on_path =
            item.kind == OUTLINE_STATE && snapshot_is_on_path(builder->snapshot, item.node);
        if (kept == room)
            others += on_path ? siblings->items[--kept].count : item.count;
        if (kept < room)
            siblings->items[kept++] = item;
    }
    siblings->count = kept;
    if (says_so)
        siblings->items[siblings->count++] =
            (OutlineItem){OUTLINE_OTHERS, NO_NODE, .count = others};
}

static void list_children(const Builder *builder, TreeId id, Siblings *children)
{
    const SearchHistory *history = builder->snapshot->history;
    const Moment moment =
        search_history_moment(history, search_history_node(history, id)->expanded);
    const Detail detail = builder->outline.detail;
    const bool in_full = id == builder->outline.unfolded;
    for (uint32_t i = moment.first_try; i < moment.try_end; i++) {
        const TriedMove *tried = search_history_try(history, i);
        const bool made_node = tried->fate != FATE_SEEN && tried->fate != FATE_CUT;
        if (made_node && !in_full)
            add_state(builder, children, tried->node);
        else if (in_full || (detail == DETAIL_ALL && tried->fate == FATE_SEEN))
            children->items[children->count++] =
                (OutlineItem){made_node ? OUTLINE_STATE : OUTLINE_TRY, tried->node, .count = 1,
                              .in_full = in_full, .try_index = (int)(i - moment.first_try)};
    }
    if (in_full && detail == DETAIL_PATH)
        shorten(builder, children, max_int(1, builder->rows - 1), true);
    else if (!in_full && detail >= DETAIL_SIBLINGS)
        shorten(builder, children, 1, detail == DETAIL_SIBLINGS);
}

static void place(Builder *builder, OutlineItem item, int parent, int column)
{
    const Snapshot *snapshot = builder->snapshot;
    Outline *outline = &builder->outline;
    Siblings children;
    children.count = 0;
    if (item.kind == OUTLINE_STATE && snapshot_is_expanded(snapshot, item.node)) {
        if (column + 1 < builder->columns &&
            (outline->detail < DETAIL_FOLDED || snapshot_is_on_path(snapshot, item.node)))
            list_children(builder, item.node, &children);
        item.folded = children.count == 0 && has_new_children(snapshot, item.node);
    }
    item.parent = parent;
    item.column = column;
    item.row = outline->rows;
    const int index = (int)outline->count;
    outline->items =
        memory_reserve(outline->items, &outline->capacity, outline->count + 1, sizeof item);
    outline->items[outline->count++] = item;
    outline->rows += children.count == 0;
    for (int i = 0; i < children.count && outline->rows <= builder->rows; i++)
        place(builder, children.items[i], index, column + 1);
}

/* The goal's side may have thousands, of which those from the path's own on are listed. */
static void list_roots(const Builder *builder, Side side, Siblings *roots)
{
    const Snapshot *snapshot = builder->snapshot;
    const TreeId own = snapshot_path_node(snapshot, side, builder->outline.first_depth);
    if (side == SIDE_START || builder->outline.first_depth > 0) {
        add_state(builder, roots, own);
        return;
    }
    const TreeId end = search_history_moment(snapshot->history, 0).node_end;
    const TreeId first = own < STEPS_MAX ? 1 : own;
    TreeId id = first;
    for (; id < end && id - first < STEPS_MAX; id++)
        add_state(builder, roots, id);
    if (end - 1 > id - first)
        roots->items[roots->count++] =
            (OutlineItem){OUTLINE_OTHERS, NO_NODE, .count = (int)(end - 1 - (id - first))};
    if (builder->outline.detail >= DETAIL_SIBLINGS)
        shorten(builder, roots, 1, builder->outline.detail == DETAIL_SIBLINGS);
}

static TreeId node_to_unfold(const Snapshot *snapshot, Side side)
{
    const TreeId focus = snapshot->focus[side];
    if (snapshot->selected != focus || (snapshot->shows_plan && snapshot->walked > 0))
        return NO_NODE;
    return snapshot_is_expanded(snapshot, focus) ? focus : snapshot_node(snapshot, focus)->parent;
}

/* The depth that must be the last in sight, if not all are. */
static uint32_t last_depth(const Snapshot *snapshot, Side side, int columns)
{
    const TreeNode *selected = snapshot_node(snapshot, snapshot->selected);
    const TreeId focus = snapshot->focus[side];
    const uint32_t last = snapshot_node(snapshot, focus)->depth +
                          (!snapshot->shows_plan && snapshot_is_expanded(snapshot, focus));
    const uint32_t reach = selected->depth + (uint32_t)columns - 1;
    return selected->side == side && reach < last ? reach : last;
}

Outline outline_make(const Snapshot *snapshot, Side side, int columns, int rows)
{
    const uint32_t last = last_depth(snapshot, side, columns);
    Builder builder = {snapshot, .columns = columns, .rows = rows};
    Outline *outline = &builder.outline;
    outline->first_depth = last < (uint32_t)columns ? 0 : last + 1 - (uint32_t)columns;
    outline->unfolded = node_to_unfold(snapshot, side);
    for (outline->detail = DETAIL_ALL;; outline->detail++) {
        Siblings roots;
        roots.count = outline->rows = 0;
        outline->count = 0;
        list_roots(&builder, side, &roots);
        for (int i = 0; i < roots.count && outline->rows <= rows; i++)
            place(&builder, roots.items[i], -1, 0);
        if (outline->rows <= rows || outline->detail == DETAIL_PATH)
            return *outline;
    }
}

void outline_free(Outline *outline)
{
    free(outline->items);
}
