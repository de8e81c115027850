/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A search with its whole past. Nothing in a history is ever taken back: each node notes the steps
 * at which it was made, expanded and replaced. So the search can be shown as it stood after any
 * step, and going back costs nothing. Step 0 is before the first expansion. */
#pragma once

#include "search/search.h"

constexpr uint32_t NEVER = UINT32_MAX;

/* A place in the history's own array of nodes, which is not the search's. */
typedef uint32_t TreeId;

/* A state, as it was reached from one parent. A cheaper way makes a second node with its number. */
typedef struct {
    Position position;
    TreeId parent;   /* NO_NODE at a root */
    TreeId jump;     /* an ancestor, by which a far one is reached in few steps */
    uint32_t number; /* what people call the state */
    uint32_t cost, depth;
    uint32_t made, expanded, replaced; /* steps, or NEVER */
    uint16_t estimate;                 /* 0 if the search uses none */
    Move move;
    Side side;
    Fate fate;
} TreeNode;

enum { SKETCH_ROWS = 128, SKETCH_DEPTH_MAX = (1 << 24) - 1 };

/* As much of a node as a pass over all of them needs, kept apart to make such a pass quick. */
typedef struct {
    uint32_t priority, tie_break; /* its place in the frontier */
    uint32_t closed;              /* the step at which it left the frontier, or NEVER */
    unsigned depth : 24, row : 7, side : 1;
} NodeSketch;

typedef struct {
    TreeId node; /* that holds the state that it leads to; NO_NODE if it breaks a rule */
    Move move;
    Fate fate;
} TriedMove;

/* One step, and how things stood after it. */
typedef struct {
    TreeId node;                 /* that was expanded; NO_NODE at step 0 */
    uint32_t first_try, try_end; /* its moves, in the order of the space's `steps` */
    TreeId first_node, node_end; /* the nodes of this round so far */
    uint32_t states, seen_before, cut;
    uint32_t bound;
    uint32_t depths[SIDE_COUNT]; /* how many each side has reached */
    uint32_t frontier_sizes[SIDE_COUNT];
    Side next_side;
} Moment;

typedef struct {
    SearchObserver observer;
    SearchProblem problem;
    Budget *budget;
    Search *search;
    uint32_t step; /* the last so far */
    BlockArray nodes, sketches, tries, moments;
    BlockArray tree_ids; /* of the search's nodes */
    Moment latest;
    TreeId found[SIDE_COUNT]; /* once the search has found a plan */
} SearchHistory;

SearchHistory *search_history_new(SearchProblem problem, Budget *budget);
void search_history_free(SearchHistory *history);

/* Takes the search one step further. False if it has ended. */
bool search_history_extend(SearchHistory *history);
SearchStatus search_history_status(const SearchHistory *history, uint32_t step);
Moment search_history_moment(const SearchHistory *history, uint32_t step);

static inline const TreeNode *search_history_node(const SearchHistory *history, TreeId id)
{
    return block_array_at(&history->nodes, id, sizeof(TreeNode));
}

static inline const NodeSketch *search_history_sketch(const SearchHistory *history, TreeId id)
{
    return block_array_at(&history->sketches, id, sizeof(NodeSketch));
}

/* For a quick pass: the sketches from `first` on that lie side by side, up to `end` at most. */
const NodeSketch *search_history_sketches(const SearchHistory *history, TreeId first, TreeId end,
                                          uint32_t *count);

static inline const TriedMove *search_history_try(const SearchHistory *history, uint32_t index)
{
    return block_array_at(&history->tries, index, sizeof(TriedMove));
}

/* Lists the first `most` nodes of a side's frontier, the next to be expanded first. */
void search_history_frontier(const SearchHistory *history, uint32_t step, Side side, TreeId *first,
                             int most);
/* The node at that depth on the way from the root to this one. */
TreeId search_history_ancestor(const SearchHistory *history, TreeId id, uint32_t depth);
/* The node that holds the state with this number after that step, or NO_NODE. */
TreeId search_history_find(const SearchHistory *history, uint32_t step, uint32_t number);
/* Whether that step expanded the root of a round other than the first. */
bool search_history_begins_round(const SearchHistory *history, uint32_t step);
/* With no visited set a state can be stored twice. Returns the first node of the first few thousand
 * that holds this one's state, or NO_NODE if there is no such earlier node. */
TreeId search_history_earlier_copy(const SearchHistory *history, TreeId id);
/* Whether a move led to a state that had been reached before, noticed or not. */
bool search_history_is_repeat(const SearchHistory *history, const TriedMove *tried);
/* In moves, free ones too; 0 until a plan has been found. */
uint32_t search_history_plan_length(const SearchHistory *history);
