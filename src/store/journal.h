/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game's own file in the state folder, to which every change is added as it happens.
 *
 * Any number of copies of the program may add to one file: records name positions by their moves,
 * so their order does not matter. Each copy holds a shared lock. Only one that is alone rewrites
 * the file, to shorten or mend it. */
#pragma once

#include "game/game.h"

typedef struct {
    char *path;
    int descriptor; /* -1 if it is not open */
} Journal;

#define JOURNAL_CLOSED ((Journal){.descriptor = -1})

/* Opens the game's file, or makes it, and replays what it holds into the game. What the player
 * should know about a damaged file is added to `notice`. Fails if changes cannot be saved. */
bool journal_open(Journal *journal, Game *game, Text *notice, Error *error);
/* Saves what has changed. On failure the changes stay in the game, for the next try. */
bool journal_commit(Journal *journal, Game *game, Error *error);
void journal_close(Journal *journal);

/* Where the game of that puzzle is kept. The caller frees it. */
char *journal_path(uint64_t fingerprint);
/* The puzzle alone from such a file, whatever state its moves are in. */
Puzzle *journal_read_puzzle(const char *path, Error *error);
