/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that one running copy has open: puzzles, games, records and analysis. It knows no screen. */
#pragma once

#include "catalog/par_prefetch.h"
#include "catalog/puzzle_list.h"
#include "game/analysis.h"
#include "game/repair.h"
#include "store/own_puzzles.h"
#include "store/preferences.h"
#include "store/records.h"
#include "store/settings.h"

/* A change to the puzzle, which undo takes back. */
typedef struct {
    Game *before;
    const Node *made_at; /* in the copy */
} Edit;

typedef struct OpenGame OpenGame;
typedef struct Practice Practice;

typedef struct {
    Settings settings;
    bool stores; /* keeps games and records in the state folder */
    Worker *worker;
    Records records;
    OwnPuzzles own;
    Preferences preferences;
    Text notice; /* for the player, about storage; the front end shows it and clears it */

    PuzzleList collection, file;
    PuzzleList single; /* a puzzle that is from neither */
    PuzzleList *list;  /* the one that the game came from */
    size_t index;

    Game *game; /* NULL until one is opened */
    Analysis analysis;
    Repair repair;
    bool evaluating;
    Edit *edits;
    size_t edit_count, edit_capacity;

    char **inputs; /* the path of every puzzle file that has been opened */
    size_t input_count, input_capacity;

    /* Private. Games stay to the end, so one that cannot be saved is still there to go back to. */
    OpenGame **games, *current;
    size_t game_count, game_capacity;
    Practice *practice;  /* NULL unless a lesson is running */
    char *unsaved_cause; /* NULL while saving works */
    bool behind;         /* a game other than the current one has unsaved work */
    Job *prefetch;
} Session;

void session_init(Session *session, bool stores);
void session_free(Session *session);

void session_notify(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Opening. */
void session_open(Session *session, PuzzleList *list, size_t index);
/* Takes the list over as the open file. A saved game's moves are added to the player's own. */
void session_open_file(Session *session, PuzzleList *list, size_t index);
/* Opens a puzzle that is in no list, and takes it over. */
void session_open_single(Session *session, Puzzle *puzzle, Listing listing);
/* Opens a puzzle from its saved game, as the user's own puzzles are. */
bool session_open_saved(Session *session, uint64_t fingerprint, Error *error);
/* Opens the game that was open last, if there was one. */
bool session_resume(Session *session);
/* A copy of a puzzle that has a game, for the caller to free. */
Puzzle *session_find_puzzle(const Session *session, uint64_t fingerprint, Error *error);
/* The same, of the puzzle that this one was edited from in the first place; or NULL. */
Puzzle *session_original(const Session *session);

/* Between these two, every puzzle opens fresh and nothing is stored or recorded. The second puts
 * back the settings and the game of before, which may be none. */
void session_begin_practice(Session *session);
void session_end_practice(Session *session);

/* Goes on in a changed copy of the puzzle, which it takes over, with the moves that still hold. */
void session_edit(Session *session, Puzzle *changed);
/* Needs an edit to take back. */
void session_revert(Session *session);

/* Saves what has changed, records a win, and tries again whatever could not be saved. */
void session_commit(Session *session);
/* Reads what other copies have added to the records and to the user's own puzzles. */
void session_load_records(Session *session);
/* Keeps a score, if it betters the record. */
void session_record(Session *session, uint64_t fingerprint, int score, bool aided);
/* Whether any of the user's work would be lost by leaving now. `unsaved_cause` says why. */
bool session_is_unsaved(const Session *session);
/* Writes each game that has unsaved work into a folder, for `load`. Returns how many, or -1. */
int session_rescue(Session *session, const char *folder, Error *error);

/* Whether the player is to be told that the game cannot be won. */
bool session_is_dead_end(const Session *session);
/* Whether being told so is help: it says more than the rules do, and this is no first lesson. */
bool session_is_warning(const Session *session);
/* The title, or else where the puzzle came from. */
void session_name_puzzle(const Session *session, Text *text);
