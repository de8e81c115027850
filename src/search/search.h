/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the textbook searches have in common: nodes with parent pointers, the visited set, and the
 * expansion of one node. Each search is a Strategy, in a file of its own, that works one expansion
 * at a time, so that it can be watched as well as run. Read dfs.c first. */
#pragma once

#include "search/frontier.h"
#include "search/visited.h"

enum { SEARCH_GOALS_MAX = 1 << 16 }; /* the most that a search can start backward from */

typedef enum {
    SEARCH_RUNNING,
    SEARCH_FOUND,
    SEARCH_EXHAUSTED, /* so there is no plan */
    SEARCH_STOPPED,   /* by its budget, which says why */
} SearchStatus;

/* What became of a root, or of a move that was tried. */
typedef enum : uint8_t {
    FATE_ROOT,
    FATE_NEW,
    FATE_SEEN,
    FATE_CHEAPER, /* seen before, but this way to it costs less */
    FATE_CUT,     /* breaks a rule */
    FATE_BOUND,   /* too far out for this round */
    FATE_GOAL,
    FATE_MEETS, /* the other side has seen it */
    FATE_COUNT
} Fate;

typedef struct {
    uint64_t expanded, generated, seen_before, cut, stored;
} SearchCounts;

/* Where a move from the node that is being expanded leads. */
typedef struct {
    SearchNode node; /* as it would be stored */
    NodeIndex known; /* the node that already holds its state, or NO_NODE */
} Child;

typedef struct Search Search;

typedef struct {
    const char *title; /* "Breadth-first search" */
    FrontierKind frontier;
    bool uses_heuristic;
    bool deepens;       /* works in rounds, each from the start and with a wider bound */
    bool bidirectional; /* has roots at the goals too */
    bool fewest_moves;  /* its plan is a shortest one; where no move is free, a cheapest too */
    /* For a heap: the order of a node with this g and h. */
    uint32_t (*priority)(uint32_t g, uint32_t h);
    /* Puts the roots in the frontier. */
    void (*start)(Search *search);
    /* Expands one node, and ends the search if that settles it. */
    void (*step)(Search *search);
} Strategy;

/* Hears of each root and each move tried. `id` is the node that holds the child's state, or NO_NODE
 * if the move breaks a rule. Returns false to stop the search. */
typedef struct SearchObserver {
    bool (*tried)(struct SearchObserver *observer, const Child *child, NodeIndex id, Fate fate);
} SearchObserver;

typedef struct {
    const Strategy *strategy;
    const Space *space;
    const Puzzle *puzzle;
    Position start;
    bool no_visited_set; /* then a search that deepens still avoids the states on its own path */
} SearchProblem;

struct Search {
    SearchProblem problem;
    Budget *budget;
    SearchObserver *observer;

    SearchStatus status;
    SearchCounts counts;
    NodeIndex found[SIDE_COUNT]; /* the best goal so far, or where the sides meet */
    Frontier frontiers[SIDE_COUNT];
    Visited visited[SIDE_COUNT];
    BlockArray nodes;
    uint32_t node_count;

    Side next_side; /* whose frontier gives the next node */

    /* For a search that deepens. */
    uint32_t bound, next_bound;
    uint32_t nodes_at_bound;

    /* The expansion in hand, or else the last one. */
    NodeIndex current;
    int step_count, steps_tried;
    Step steps[STEPS_MAX];
};

/* For those who run a search. */

/* Borrows all that it is given. The observer may be nullptr. */
Search *search_new(SearchProblem problem, Budget *budget, SearchObserver *observer);
void search_free(Search *search);
/* Expands one node, unless the search has ended. */
SearchStatus search_step(Search *search);
/* Expands up to `steps` nodes, and stops the search if its budget runs out. */
SearchStatus search_run(Search *search, uint64_t steps);
/* After SEARCH_FOUND: adds the moves from the start to the goal. */
void search_plan(const Search *search, Plan *plan);

/* For the strategies. */

static inline SearchNode *search_node(const Search *search, NodeIndex id)
{
    return block_array_at(&search->nodes, id, sizeof(SearchNode));
}

static inline bool search_is_goal(const Search *search, Position position)
{
    return search->problem.space->is_goal(search->problem.puzzle, position);
}

static inline uint32_t search_estimate(const Search *search, Position position)
{
    return (uint32_t)search->problem.space->estimate(search->problem.puzzle, position);
}

NodeIndex search_add_root(Search *search, Side side, Position position);
/* Forgets every node, and returns a new root at the start. */
NodeIndex search_begin_round(Search *search, uint32_t bound);

/* Closes a node. Then `search_next_child` gives its children, but none that breaks a rule. */
void search_expand(Search *search, NodeIndex id);
bool search_next_child(Search *search, Child *child);
/* Each child must be passed over or kept. Keeping a known one points its node at the new parent.
 * Out of memory, `search_keep` stops the search and returns NO_NODE, as `search_add_root` does. */
void search_pass_over(Search *search, const Child *child);
NodeIndex search_keep(Search *search, const Child *child, Fate fate);
/* Whether its state is new, or costs less this way than before. */
bool search_is_improvement(const Search *search, const Child *child);

/* The first ending stands. */
void search_succeed(Search *search, NodeIndex goal);
void search_end(Search *search, SearchStatus status);
/* Tells the budget's watchers that no plan costs less. */
void search_prove_at_least(Search *search, uint32_t cost);
