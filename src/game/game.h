/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One puzzle being played. Each change to the tree also leaves a record in `unsaved`, for the
 * store to add to the game's file. */
#pragma once

#include "game/tree.h"

typedef struct {
    Puzzle *puzzle;
    uint64_t fingerprint;
    Tree tree;
    bool aided; /* by a hint, the solver, evaluation, an explanation or a dead-end warning */

    Text unsaved;
    const Node *saved_cursor, *saved_tip;
} Game;

/* Takes the puzzle over. */
Game *game_new(Puzzle *puzzle);
void game_free(Game *game);

/* Adds the moves after `from`, up to the first illegal one, and leaves the cursor alone. Returns
 * the last node that was reached; its depth tells whether `error` is set. */
Node *game_extend(Game *game, Node *from, const Plan *plan, bool by_solver, Error *error);
/* Removes a node other than the root, and all after it. Returns how many nodes went. */
size_t game_prune(Game *game, Node *node);
void game_mark_aided(Game *game);
/* Adds the other game's moves, and goes to its cursor. It must be of the same puzzle. */
void game_merge(Game *game, const Game *other);

bool game_is_won(const Game *game);
/* The positions from the start to the cursor, in a new array. */
Position *game_positions(const Game *game);
