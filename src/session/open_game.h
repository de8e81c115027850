/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For the files of this folder alone: a game that this copy has opened, and how it is kept. */
#pragma once

#include "session/session.h"
#include "store/journal.h"

#define EDITED_MARK " (edited)"

struct OpenGame {
    Game *game;
    Journal journal;
    bool practice;   /* it belongs to a lesson */
    bool retired;    /* that lesson is over */
    bool stored;     /* it has a file, or should have */
    Listing listing; /* until it has been listed */
    bool always_warns;
};

/* The game of a puzzle, if this copy has opened it. */
OpenGame *open_game_find(const Session *session, uint64_t fingerprint);
/* Finds or makes it, and takes the puzzle over. */
OpenGame *open_game_for(Session *session, Puzzle *puzzle);
/* Makes it the current game. With NULL, there is none. */
void open_game_enter(Session *session, OpenGame *open);
/* Frees every game. */
void open_games_free(Session *session);

/* Makes its file, or reads what other copies have added. */
void open_game_resume(Session *session, OpenGame *open);
/* Adds it to the user's own puzzles, unless it is the collection's. */
void open_game_list(Session *session, OpenGame *open, const char *title);
/* Names this user, in a game that had to be saved outside the state folder. */
uint64_t own_player_id(void);
/* Lists the user's own puzzles among the games of a release that had no such list. */
void own_puzzles_gather(Session *session);
