/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways in which a game comes to be the current one. */
#pragma once

#include "session/session.h"

void session_open(Session *session, PuzzleList *list, size_t index);
/* Takes the list over as the open file. A saved game's moves are added to the player's own. */
void session_open_file(Session *session, PuzzleList *list, size_t index);
/* Opens a puzzle that is in no list, and takes it over. */
void session_open_single(Session *session, Puzzle *puzzle, Listing listing);
/* Opens the game that was open last, if there was one. */
bool session_resume(Session *session);

/* A copy of a puzzle that has a game, for the caller to free. */
Puzzle *session_find_puzzle(const Session *session, uint64_t fingerprint, Error *error);

/* Finds or makes a puzzle's game, and takes the puzzle over. */
OpenGame *session_game_for(Session *session, Puzzle *puzzle);
/* Makes it the current game, and leaves `list` as it is. With nullptr, there is none. */
void session_enter(Session *session, OpenGame *open);
