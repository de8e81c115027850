/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that one copy of the program keeps in the state folder, and what it could not keep yet. */
#pragma once

#include "store/journal.h"
#include "store/own_puzzles.h"
#include "store/preferences.h"
#include "store/records.h"
#include "store/rounds.h"

typedef struct {
    bool enabled; /* else it touches no file, and nothing counts as unsaved */
    Records records;
    Rounds rounds;
    OwnPuzzles own;
    Preferences preferences;
    Text notice;         /* for the player; the front end shows it and clears it */
    char *unsaved_cause; /* nullptr while saving works */

    /* Private. */
    Journal **journals;
    size_t journal_count, journal_capacity;
} Store;

void store_init(Store *store, bool enabled);
void store_free(Store *store);
[[gnu::format(printf, 2, 3)]]
void store_notify(Store *store, const char *format, ...);
/* Reads what is new in the logs, which other copies add to. */
void store_load(Store *store);

/* Starts to keep a game, which must outlast the store. nullptr if the store is not enabled. */
Journal *store_add_game(Store *store, Game *game);
/* Makes the game's file, or reads what other copies have added to it. */
void store_resume(Store *store, Journal *journal);
/* Saves the logs and `current`, which may be nullptr, and tries again whatever could not be saved.
 */
void store_save(Store *store, Journal *current);

/* Whether any of the user's work would be lost by leaving now. */
bool store_is_unsaved(const Store *store);
/* Writes that work into a folder, which is made if need be: games for `load`, and settings for
 * `source`. */
bool store_rescue(const Store *store, const char *folder, Error *error);
/* Names this user, in a game that was rescued. */
uint64_t store_player_id(void);
