/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The groups that puzzles are shown in: each series of a kind, or the kind itself if it has none.
 * A series has a puzzle for each day, and endless play. */
#pragma once

#include "puzzle/generator.h"

typedef struct {
    const char *name;  /* as it is typed */
    const char *title; /* as it is shown */
    const PuzzleKind *kind;
    const GeneratedSeries *series; /* may be nullptr */
} PuzzleGroup;

enum { GROUPS_MAX = 16 };

/* Goes through all of them, or through those with a series: start with nullptr, and stop at
 * nullptr. */
const PuzzleGroup *group_after(const PuzzleGroup *group);
const PuzzleGroup *group_series_after(const PuzzleGroup *group);
/* After the last comes the first, and before the first the last. */
const PuzzleGroup *group_series_round(const PuzzleGroup *group);
const PuzzleGroup *group_series_before(const PuzzleGroup *group);
const PuzzleGroup *group_of(const Puzzle *puzzle);
/* nullptr if there is none. */
const PuzzleGroup *group_named(const char *name);

/* One puzzle of a series. */
typedef struct {
    const PuzzleGroup *group;
    int level; /* of endless play; 0 for a daily */
    int day;
    uint64_t seed; /* for endless play */
} SeriesPuzzle;

/* With its title, for the caller to free. Any thread may call this. */
Puzzle *series_make(SeriesPuzzle wanted, Budget *budget, Error *error);
/* Such as "daily-yard", which is today's, and "daily-yard-2027-03-01". */
Label series_daily_stem(const PuzzleGroup *group);
Label series_daily_name(const PuzzleGroup *group, int day);
/* Takes either. */
bool series_parse_daily(const char *word, SeriesPuzzle *daily);
/* Whether a puzzle is the daily of the date that its title ends with. */
bool series_recognize_daily(const Puzzle *puzzle, SeriesPuzzle *daily);
/* Whether it is today's daily, here or in another time zone. */
bool series_recognize_recent(const Puzzle *puzzle, SeriesPuzzle *daily);
