/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A saved game as it is found in the state folder, in whatever condition. */
#pragma once

#include "game/game.h"

typedef enum {
    CONDITION_SOUND,
    CONDITION_OUTWORN, /* sound, but due to be rewritten: mostly dead records, or an old format */
    CONDITION_DAMAGED,
    CONDITION_NEWER,
    CONDITION_MISSING,
} Condition;

typedef struct {
    Condition condition;
    Text contents;
    Game *game;  /* all that could be read; nullptr if not even the puzzle */
    Error fault; /* unless it is sound or outworn */
} StoredGame;

/* The puzzle that a file should have. */
typedef struct {
    uint64_t fingerprint;
    const Puzzle *puzzle; /* if it is at hand, or nullptr */
} Sought;

/* Fails only if there is a file and it cannot be read. Free the result either way. */
bool stored_game_read(StoredGame *stored, const char *path, Sought sought, Error *error);
/* Applies its records to another game of the same puzzle. */
void stored_game_replay(const StoredGame *stored, Game *game);
void stored_game_free(StoredGame *stored);
