/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/tree.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

static Node *add_node(Tree *tree, Node model)
{
    Node *node = memory_copy(&model, sizeof model);
    tree->all = memory_reserve(tree->all, &tree->all_capacity, tree->all_count + 1, sizeof(Node *));
    tree->all[tree->all_count++] = node;
    map_put(&tree->by_id, node->id, &node);
    return node;
}

static void set_line(Tree *tree, Node *node)
{
    tree->line =
        memory_reserve(tree->line, &tree->line_capacity, (size_t)node->depth + 1, sizeof(Node *));
    tree->line[node->depth] = node;
}

/* Ends the current line with `node` and the children chosen after it. */
static void follow_chosen(Tree *tree, Node *node)
{
    for (; node; node = node->chosen) {
        set_line(tree, node);
        tree->line_length = node->depth + 1;
    }
}

void tree_init(Tree *tree, const Puzzle *puzzle)
{
    *tree = (Tree){.puzzle = puzzle, .size = 1, .by_id.value_size = sizeof(Node *)};
    tree->root = tree->cursor = add_node(tree, (Node){.position = puzzle->start, .id = ROOT_ID});
    follow_chosen(tree, tree->root);
}

void tree_free(Tree *tree)
{
    for (size_t i = 0; i < tree->all_count; i++)
        free(tree->all[i]);
    free(tree->all);
    free(tree->line);
    map_clear(&tree->by_id);
}

Node *tree_find(const Tree *tree, NodeId id)
{
    Node *const *found = map_find(&tree->by_id, id);
    return found ? *found : nullptr;
}

bool tree_is_on_line(const Tree *tree, const Node *node)
{
    return node->depth < tree->line_length && tree->line[node->depth] == node;
}

Node *tree_tip(const Tree *tree)
{
    return tree->line[tree->line_length - 1];
}

/* Hangs a new or pruned node in the tree, and any pruned nodes above it. */
static void attach(Tree *tree, Node *node)
{
    for (; node->pruned; node = node->parent) {
        Node **place = &node->parent->first_child;
        while (*place)
            place = &(*place)->next_sibling;
        *place = node;
        node->pruned = false;
        tree->size++;
        if (!node->parent->chosen)
            node->parent->chosen = node;
    }
    follow_chosen(tree, tree_tip(tree));
}

NodeId tree_child_id(const Tree *tree, const Node *parent, Move move)
{
    return hash_string(parent->id, tree->puzzle->kind->name_move(move).text);
}

Node *tree_grow(Tree *tree, Node *parent, Move move, Author author, Error *error)
{
    const NodeId id = tree_child_id(tree, parent, move);
    Node *node = tree_find(tree, id);
    if (!node) {
        Step step;
        if (!puzzle_play(tree->puzzle, parent->position, move, &step, error))
            return nullptr;
        node = add_node(tree, (Node){.position = step.position,
                                     .id = id,
                                     .parent = parent,
                                     .move = move,
                                     .depth = parent->depth + 1,
                                     .cost = parent->cost + step.cost,
                                     .credit = author.credit,
                                     .by_solver = author.by_solver,
                                     .pruned = true});
    } else if (author.credit <= node->credit && node->credit != CREDIT_PLAYER) {
        node->by_solver |= author.by_solver;
        node->credit =
            node->by_solver && author.credit == CREDIT_PLAYER ? CREDIT_HELPED : author.credit;
    }
    attach(tree, node);
    return node;
}

void tree_go(Tree *tree, Node *node)
{
    attach(tree, node);
    tree->cursor = node;
    if (tree_is_on_line(tree, node))
        return;
    for (; !tree_is_on_line(tree, node); node = node->parent)
        node->parent->chosen = node;
    follow_chosen(tree, node);
}

void tree_prune_leaf(Tree *tree, Node *leaf)
{
    Node *parent = leaf->parent;
    if (!parent || leaf->first_child || leaf->pruned)
        return;
    Node **place = &parent->first_child;
    while (*place != leaf)
        place = &(*place)->next_sibling;
    *place = leaf->next_sibling;
    leaf->next_sibling = nullptr;
    leaf->pruned = true;
    tree->size--;
    if (parent->chosen == leaf)
        parent->chosen = parent->first_child;
    if (tree->cursor == leaf)
        tree->cursor = parent;
    if (tree_is_on_line(tree, leaf))
        follow_chosen(tree, parent);
}

Node *tree_walk(const Node *node)
{
    if (node->first_child)
        return node->first_child;
    while (node && !node->next_sibling)
        node = node->parent;
    return node ? node->next_sibling : nullptr;
}
