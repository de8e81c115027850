/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The saved game: a version line, the puzzle, and then records that rebuild the tree. Changes are
 * saved by adding records, so saving takes no longer as a game grows. rainyard(6) has the format.
 */
#pragma once

#include "base/rows.h"
#include "game/game.h"

/* Runs consecutive moves together into one record. Set the first two fields. */
typedef struct {
    const Puzzle *puzzle;
    Text *text;
    const Node *last;
    int count;
} MoveWriter;

void saved_write_move(MoveWriter *writer, const Node *node);
void saved_end_moves(MoveWriter *writer);
void saved_write_prune(const Node *leaf, Text *text);
void saved_write_aided(Text *text);
/* Ends every change, so a file that ends otherwise has been cut short. */
void saved_write_cursor(const Tree *tree, Text *text);

/* All the records; and the whole file. */
void saved_write_tree(const Game *game, Text *text);
void saved_write(const Game *game, Text *text);

/* Applies every record that it can. Fails, naming the first, if there were any that it could not.
 */
bool saved_replay(Game *game, Rows *rows, Error *error);
