/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game's own file in the state folder, to which every change is added as it happens.
 *
 * Any number of copies of the program may add to one file: records name positions by their moves,
 * so their order does not matter. Each change is made under the state lock. A copy that finds the
 * file otherwise than it left it reads it again, and writes out any position that it builds on and
 * the file has lost. So any copy may shorten or mend the file at any time. */
#pragma once

#include <sys/types.h>

#include "game/game.h"

/* Tells a file from the one that was there before. An inode alone may be used again. */
typedef struct {
    ino_t inode;
    off_t size;
    uint64_t tail_hash;
} FileStamp;

typedef struct {
    Game *game;

    /* Private. */
    char *path;
    FileStamp stamp; /* of the file as this copy left it */
    Map in_file;     /* the ids of the nodes that it has, pruned or not */

    /* The game, as it was last saved or read. */
    const Node *cursor, *tip;
    bool aided, supplied;
    size_t hint_count;
    uint64_t origin, marks_hash, title_hash;
} Journal;

/* Borrows the game, and touches no file yet. */
void journal_init(Journal *journal, Game *game);
void journal_free(Journal *journal);

/* What the player should know about a damaged file is added to `notice`. On failure the changes
 * stay in the game, for the next try. */

/* Makes the file, or brings what it holds into the game. Fails if changes cannot be saved. */
bool journal_open(Journal *journal, Text *notice, Error *error);
/* Saves what has changed, if anything has. */
bool journal_commit(Journal *journal, Text *notice, Error *error);
/* Whether the game has work that the file lacks. Where the cursor stands is not work. */
bool journal_has_unsaved_work(const Journal *journal);

/* Where the game of that puzzle is kept. The caller frees it. */
char *journal_path(uint64_t fingerprint);
/* As much of a game as such a file gives, for the caller to free. Fails if it has no puzzle. */
Game *journal_read(uint64_t fingerprint, Error *error);
/* The same, for the puzzle alone. */
Puzzle *journal_read_puzzle(uint64_t fingerprint, Error *error);
