/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/game.h"

#include <stdlib.h>

#include "base/memory.h"
#include "puzzle/format.h"

Game *game_new(Puzzle *puzzle)
{
    return game_new_known(puzzle, puzzle_fingerprint(puzzle));
}

Game *game_new_known(Puzzle *puzzle, uint64_t fingerprint)
{
    Game *game = memory_new(1, sizeof *game);
    game->puzzle = puzzle;
    game->fingerprint = fingerprint;
    tree_init(&game->tree, puzzle);
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    tree_free(&game->tree);
    free(game->changes);
    free(game->hints);
    free(game->marks);
    puzzle_free(game->puzzle);
    free(game);
}

static void note_change(Game *game, const Node *node, bool pruned)
{
    game->changes = memory_reserve(game->changes, &game->change_capacity, game->change_count + 1,
                                   sizeof(Change));
    game->changes[game->change_count++] = (Change){node, pruned};
}

static Node *grow(Game *game, Node *parent, Move move, Author author, Error *error)
{
    Node *node = tree_grow(&game->tree, parent, move, author, error);
    if (node)
        note_change(game, node, false);
    return node;
}

static Author author_of(const Node *node)
{
    return (Author){node->credit, node->by_solver};
}

static bool is_hinted(const Game *game, NodeId id)
{
    for (size_t i = 0; i < game->hint_count; i++)
        if (game->hints[i] == id)
            return true;
    return false;
}

Node *game_extend(Game *game, Node *from, const Plan *plan, bool by_solver, Error *error)
{
    for (size_t i = 0; i < plan->count; i++) {
        const Move move = plan->moves[i];
        const NodeId id = tree_child_id(&game->tree, from, move);
        const Node *known = tree_find(&game->tree, id);
        const bool supplied = by_solver || is_hinted(game, id);
        /* Following someone else's moves is help too. */
        game->aided |= supplied || (known && known->credit == CREDIT_LOADED);
        const Author author = {game->aided ? CREDIT_HELPED : CREDIT_PLAYER, supplied};
        Node *next = grow(game, from, move, author, error);
        if (!next)
            break;
        from = next;
        game->plays++;
    }
    return from;
}

/* Each node is recorded by itself, so moves that another copy made beneath it survive. */
Branch game_cut_branch(Game *game, Node *node)
{
    Branch branch = {};
    if (tree_is_on_line(&game->tree, node) && game->tree.cursor->depth >= node->depth)
        tree_go(&game->tree, node->parent);
    for (Node *at = node; !node->pruned; at = at->parent) {
        while (at->first_child)
            at = at->first_child;
        tree_prune_leaf(&game->tree, at);
        note_change(game, at, true);
        /* A save forgets pruned moves, and the first of the solver's stands for them all. */
        if (at->by_solver && !at->parent->by_solver)
            game_add_hint(game, at->id);
        branch.nodes =
            memory_reserve(branch.nodes, &branch.capacity, branch.count + 1, sizeof(Node *));
        branch.nodes[branch.count++] = at;
    }
    return branch;
}

/* A node brings its pruned ancestors back with it, so siblings return in their old order. */
void game_restore(Game *game, const Branch *branch)
{
    Error none;
    for (size_t i = 0; i < branch->count; i++) {
        const Node *node = branch->nodes[i];
        grow(game, node->parent, node->move, author_of(node), &none);
    }
}

void game_mark_aided(Game *game)
{
    game->aided = true;
}

void game_add_hint(Game *game, NodeId id)
{
    if (is_hinted(game, id))
        return;
    game->hints =
        memory_reserve(game->hints, &game->hint_capacity, game->hint_count + 1, sizeof(NodeId));
    game->hints[game->hint_count++] = id;
}

void game_note_hint(Game *game, Move move)
{
    const NodeId id = tree_child_id(&game->tree, game->tree.cursor, move);
    const Node *known = tree_find(&game->tree, id);
    game->aided = true;
    if (!known || known->credit != CREDIT_PLAYER)
        game_add_hint(game, id);
}

static void take_help(Game *game, const Game *other)
{
    game->aided |= other->aided;
    for (size_t i = 0; i < other->hint_count; i++)
        game_add_hint(game, other->hints[i]);
}

void game_restart(Game *game)
{
    tree_go(&game->tree, game->tree.root);
    game->aided = false;
}

bool game_set_marks(Game *game, const char *marks)
{
    for (const char *at = marks; at && *at; at++)
        if (*at < ' ' || *at > '~' || at - marks == MARKS_BYTES_MAX)
            return false;
    char *copy = marks && *marks ? memory_string(marks) : nullptr;
    free(game->marks);
    game->marks = copy;
    return true;
}

void game_merge(Game *game, const Game *other, bool own)
{
    Tree *tree = &game->tree;
    Error none;
    for (const Node *node = tree_walk(other->tree.root); node; node = tree_walk(node))
        grow(game, tree_find(tree, node->parent->id), node->move,
             (Author){own ? node->credit : CREDIT_LOADED, node->by_solver}, &none);
    tree_go(tree, tree_find(tree, tree_tip(&other->tree)->id));
    tree_go(tree, tree_find(tree, other->tree.cursor->id));
    if (own)
        take_help(game, other);
    if (!game->marks)
        game_set_marks(game, other->marks);
}

void game_carry_over(Game *game, const Game *before)
{
    Node *node = game->tree.root;
    if (game->puzzle->kind == before->puzzle->kind) {
        Error ignored;
        for (int depth = 1; depth <= before->tree.cursor->depth; depth++) {
            const Node *old = before->tree.line[depth];
            Node *next = grow(game, node, old->move, author_of(old), &ignored);
            if (!next)
                break;
            node = next;
        }
        /* Help that was had in a nearly equal puzzle is help all the same. */
        take_help(game, before);
        if (!game->marks)
            game_set_marks(game, before->marks);
    }
    tree_go(&game->tree, node);
}

bool game_is_won(const Game *game)
{
    return puzzle_is_goal(game->puzzle, game->tree.cursor->position);
}

Credit game_credit(const Game *game)
{
    const Node *node = game->tree.cursor;
    if (node->credit == CREDIT_LOADED)
        return CREDIT_LOADED;
    while (node && node->credit == CREDIT_PLAYER)
        node = node->parent;
    return node ? CREDIT_HELPED : CREDIT_PLAYER;
}

Position *game_positions(const Game *game)
{
    const int depth = game->tree.cursor->depth;
    Position *positions = memory_new((size_t)depth + 1, sizeof *positions);
    for (int i = 0; i <= depth; i++)
        positions[i] = game->tree.line[i]->position;
    return positions;
}
