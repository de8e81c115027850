/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that one running copy has open: puzzles, games, records and analysis. It knows no screen. */
#pragma once

#include "catalog/par_prefetch.h"
#include "game/analysis.h"
#include "game/repair.h"
#include "session/open_game.h"
#include "store/settings.h"
#include "store/store.h"

typedef struct {
    Settings settings;
    Settings configured; /* as the configuration file left them */
    Store store;
    Worker *worker;

    PuzzleList collection, file;
    PuzzleList single; /* a puzzle that is from neither */
    PuzzleList *list;  /* the one that the game came from, before any edits */
    size_t index;      /* the file may not have been read that far yet */
    ParPrefetch pars;
    uint64_t seed; /* for endless play */

    /* The daily that `next` came from, since it may skip some. The series is nullptr for none. */
    const char *left_series;
    int left_day;

    Game *game; /* nullptr until one is opened */
    Analysis analysis;
    Repair repair;
    bool evaluating;

    char **inputs; /* the path of every puzzle file that has been opened */
    size_t input_count, input_capacity;

    OpenGames games;
    OpenGame *current;
    size_t chosen_lesson; /* from 1, until the home screen has come back to the one after it */
    struct LessonSandbox *lesson_sandbox; /* nullptr unless a lesson is running */
} Session;

void session_init(Session *session, bool stores);
/* No lesson may be running. */
void session_free(Session *session);

/* Saves what has changed, records a win, and tries again whatever could not be saved. */
void session_commit(Session *session);
/* Whether any of the user's work would be lost by leaving now. */
bool session_is_unsaved(const Session *session);
/* nullptr if the puzzle has never been won. */
const Record *session_record_of(const Session *session, uint64_t fingerprint);
/* Adds a game to the user's own puzzles, unless it is just the collection's. */
void session_list_own(Session *session, OpenGame *open, const char *title);
/* Keeps a setting that the user has changed by hand, for the next start. */
void session_remember(Session *session, const char *setting);

/* Whether the player is to be told that the game cannot be won. */
bool session_is_dead_end(const Session *session);
/* Whether being told so is help: it says more than the rules do, and the puzzle is not
 * introductory. */
bool session_is_warning(const Session *session);
/* The open puzzle as it was before any edits. */
uint64_t session_source(const Session *session);
/* The title, or else where the puzzle came from. */
void session_name_puzzle(const Session *session, Text *text);
