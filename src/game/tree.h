/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every line of play that has been tried in one puzzle, and a cursor. */
#pragma once

#include "base/map.h"
#include "puzzle/puzzle.h"

/* A hash of the moves that lead to a node, so that two copies of the program agree on it. */
typedef uint64_t NodeId;

#define ROOT_ID ((NodeId)0)

/* A node lives as long as its tree, even when it has been pruned. */
typedef struct Node {
    Position position;
    NodeId id;
    struct Node *parent, *first_child, *next_sibling;
    struct Node *chosen; /* the child that redo goes to */
    Move move;
    int depth, cost; /* from the start */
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
/* The child by a move, which is checked and added unless it is there. Leaves the cursor alone. */
Node *tree_grow(Tree *tree, Node *parent, Move move, bool by_solver, Error *error);
/* Moves the cursor, and makes the current line pass through it. */
void tree_go(Tree *tree, Node *node);
/* Removes a node other than the root, if it has no children. */
void tree_prune_leaf(Tree *tree, Node *leaf);

bool tree_is_on_line(const Tree *tree, const Node *node);
/* The last node of the current line. */
Node *tree_tip(const Tree *tree);
/* The next node in a walk of the whole tree, parents before children; NULL at the end. */
Node *tree_walk(const Node *node);
