/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How far the player has come: stars, the collection, the streak and endless play. */
#pragma once

#include "catalog/groups.h"
#include "session/session.h"

/* False while the open puzzle is the very first, and untouched. */
bool progress_has_begun(const Session *session);

/* PAR_UNKNOWN if it has not been found. That of an impossible puzzle is its fewest changes. */
int progress_par(const Session *session, uint64_t fingerprint);
/* 0 if the puzzle has not been won. */
int progress_stars(const Session *session, uint64_t fingerprint);

typedef struct {
    int won, count;
    size_t next; /* in the collection: the first that has not been won, or else the first */
} GroupProgress;

GroupProgress progress_in_group(const Session *session, const PuzzleGroup *group);

int progress_daily_stars(const Session *session, const PuzzleGroup *group, int day);
/* Whether it has a move or a pencil mark. */
bool progress_daily_is_begun(const Session *session, const PuzzleGroup *group, int day);
/* The run of days with a daily won, whenever that was, which reaches yesterday or beyond. */
int progress_streak(const Session *session, int today);
int progress_longest_streak(const Session *session);
/* "3-day streak"; empty for none. */
Label progress_name_streak(int days);
/* False unless the open puzzle is a daily. */
bool progress_daily_is_open(const Session *session, SeriesPuzzle *daily);
/* The open daily's name, with its date; else it is empty. */
Label progress_name_daily(const Session *session);

/* Endless play keeps a rating, which goes up and down by the result of each round. */
int endless_level(int rating);
/* The rating for the next round, if the latest ended as it stands. */
int endless_next_rating(const Session *session, const PuzzleGroup *group);
/* The puzzle for that round. */
SeriesPuzzle endless_next(const Session *session, const PuzzleGroup *group);
/* The latest round's puzzle, unless it has been won; else 0. */
uint64_t endless_unfinished(const Session *session, const PuzzleGroup *group);
/* The group whose latest round is open, or nullptr. */
const PuzzleGroup *endless_open_group(const Session *session);
