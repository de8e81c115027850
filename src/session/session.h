/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that one running copy has open: puzzles, games, records and analysis. It knows no screen. */
#pragma once

#include "catalog/par_prefetch.h"
#include "catalog/puzzle_list.h"
#include "game/analysis.h"
#include "store/journal.h"
#include "store/records.h"
#include "store/settings.h"

/* A change to the puzzle, which undo takes back. */
typedef struct {
    Game *before;
    const Node *made_at; /* in the copy */
} Edit;

typedef struct {
    Settings settings;
    bool stores; /* keeps games and records in the state folder */
    Worker *worker;
    Records records;
    Text notice; /* for the player, about storage; the front end shows it and clears it */

    PuzzleList collection, file;
    PuzzleList *list; /* the one that the game came from */
    size_t index;

    Game *game; /* NULL until one is opened */
    Analysis analysis;
    bool evaluating;
    Edit *edits;
    size_t edit_count, edit_capacity;

    char **inputs; /* the path of every puzzle file that has been opened */
    size_t input_count, input_capacity;

    /* Private. Games stay to the end, so one that cannot be saved is still there to go back to. */
    Game **games;
    size_t game_count, game_capacity;
    Journal journal;
    bool told_unsaved;
    ParPrefetch *prefetch;
} Session;

void session_init(Session *session, bool stores);
void session_free(Session *session);

void session_open(Session *session, PuzzleList *list, size_t index);
/* Takes the list over as the open file. A saved game's moves are added to the player's own. */
void session_open_file(Session *session, PuzzleList *list, size_t index);
/* Opens the game that was open last, if there was one. */
bool session_resume(Session *session);

/* Goes on in a changed copy of the puzzle, which it takes over, with the moves that still hold. */
void session_edit(Session *session, Puzzle *changed);
/* Needs an edit to take back. */
void session_revert(Session *session);

/* Saves what has changed, and records a win. */
void session_commit(Session *session);
void session_load_records(Session *session);
void session_notify(Session *session, const char *notice);

/* Whether the player is to be told that the game cannot be won. */
bool session_is_dead_end(const Session *session);
/* Whether that tells more than the rules do, about a game that could have been won. */
bool session_is_warning(const Session *session);
/* The title, or else where the puzzle came from. */
void session_name_puzzle(const Session *session, Text *text);
