/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/game.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/saved.h"
#include "puzzle/format.h"

Game *game_new(Puzzle *puzzle)
{
    Game *game = memory_new(1, sizeof *game);
    game->puzzle = puzzle;
    game->fingerprint = puzzle_fingerprint(puzzle);
    tree_init(&game->tree, puzzle);
    game->saved_cursor = game->saved_tip = game->tree.root;
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    tree_free(&game->tree);
    text_free(&game->unsaved);
    puzzle_free(game->puzzle);
    free(game);
}

Node *game_extend(Game *game, Node *from, const Plan *plan, bool by_solver, Error *error)
{
    MoveWriter writer = {.puzzle = game->puzzle, .text = &game->unsaved};
    for (size_t i = 0; i < plan->count; i++) {
        Node *next = tree_grow(&game->tree, from, plan->moves[i], by_solver, error);
        if (!next)
            break;
        saved_write_move(&writer, next);
        from = next;
    }
    saved_end_moves(&writer);
    return from;
}

/* Each node is recorded by itself, so moves that another copy made beneath it survive. */
size_t game_prune(Game *game, Node *node)
{
    const size_t before = game->tree.size;
    if (tree_is_on_line(&game->tree, node) && game->tree.cursor->depth >= node->depth)
        tree_go(&game->tree, node->parent);
    for (Node *at = node; !node->pruned; at = at->parent) {
        while (at->first_child)
            at = at->first_child;
        tree_prune_leaf(&game->tree, at);
        saved_write_prune(at, &game->unsaved);
    }
    return before - game->tree.size;
}

void game_mark_aided(Game *game)
{
    if (!game->aided)
        saved_write_aided(&game->unsaved);
    game->aided = true;
}

void game_merge(Game *game, const Game *other)
{
    Text records = {0};
    saved_write_tree(other, &records);
    Rows rows;
    Error none;
    rows_open_memory(&rows, "", records.bytes, records.length);
    saved_replay(game, &rows, &none);
    rows_close(&rows);
    text_add(&game->unsaved, text_string(&records));
    text_free(&records);
}

bool game_is_won(const Game *game)
{
    return puzzle_is_goal(game->puzzle, game->tree.cursor->position);
}

Position *game_positions(const Game *game)
{
    const int depth = game->tree.cursor->depth;
    Position *positions = memory_new((size_t)depth + 1, sizeof *positions);
    for (int i = 0; i <= depth; i++)
        positions[i] = game->tree.line[i]->position;
    return positions;
}
