/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every line of play that has been tried in one puzzle, and a cursor. */
#pragma once

#include "base/map.h"
#include "puzzle/puzzle.h"

/* A hash of the moves that lead to a node, so that two copies of the program agree on it. */
typedef uint64_t NodeId;

constexpr NodeId ROOT_ID = 0;

/* What a win by way of a move is worth. A line of play has the last of these that any move has. */
typedef enum {
    CREDIT_PLAYER, /* the player found it, in an attempt that had had no help */
    CREDIT_HELPED,
    CREDIT_LOADED, /* it came in someone else's saved game */
} Credit;

/* Where a move came from. */
typedef struct {
    Credit credit;
    bool by_solver; /* the solver or a hint supplied it */
} Author;

/* A node lives as long as its tree, even when it has been pruned. */
typedef struct Node {
    Position position;
    NodeId id;
    struct Node *parent, *first_child, *next_sibling;
    struct Node *chosen; /* the child that redo goes to */
    Move move;
    int depth, cost; /* from the start */
    Credit credit;
    bool by_solver, pruned;
} Node;

typedef struct {
    const Puzzle *puzzle;
    Node *root, *cursor;
    Node **line; /* the current line, by depth: through the cursor, along the chosen children */
    int line_length;
    size_t size; /* nodes that are not pruned */

    size_t line_capacity;
    Map by_id;
    Node **all;
    size_t all_count, all_capacity;
} Tree;

void tree_init(Tree *tree, const Puzzle *puzzle);
void tree_free(Tree *tree);

Node *tree_find(const Tree *tree, NodeId id);
/* The id that the child by a move has, or would have. */
NodeId tree_child_id(const Tree *tree, const Node *parent, Move move);
/* The child by a move, which is checked and added unless it is there. Leaves the cursor alone. A
 * move that is made again keeps the better credit, unless the solver supplied it. */
Node *tree_grow(Tree *tree, Node *parent, Move move, Author author, Error *error);
/* Moves the cursor, and makes the current line pass through it. */
void tree_go(Tree *tree, Node *node);
/* Removes a node other than the root, if it has no children. */
void tree_prune_leaf(Tree *tree, Node *leaf);

bool tree_is_on_line(const Tree *tree, const Node *node);
/* The last node of the current line. */
Node *tree_tip(const Tree *tree);
/* The next node in a walk of the whole tree, parents before children; nullptr at the end. */
Node *tree_walk(const Node *node);
