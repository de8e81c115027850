/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The saved game: a version line, the puzzle, and then records that rebuild the game. Changes are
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
void saved_write_hints(const Game *game, size_t first, Text *text);

/* Each of these writes one thing as it stands; a later record of it outranks an earlier one. */
void saved_write_attempt(const Game *game, Text *text);
void saved_write_marks(const Game *game, Text *text);
void saved_write_origin(const Game *game, Text *text);
/* Ends every change, so a file that ends otherwise has been cut short. */
void saved_write_cursor(const Tree *tree, Text *text);

/* The whole file. With a `player` other than 0, it tells that player that the moves are their own.
 */
void saved_write_for(const Game *game, uint64_t player, Text *text);
void saved_write(const Game *game, Text *text);

/* Sixteen hex digits, as positions and puzzles are named. */
bool saved_parse_hash(const char *word, uint64_t *hash);

typedef struct {
    int version;     /* set this */
    uint64_t player; /* afterwards: whose moves the file says they are, or 0 */
} SavedHeader;

/* Applies every record that it can. Fails, naming the first, if there were any that it could not.
 */
bool saved_replay(Game *game, Rows *rows, SavedHeader *header, Error *error);
