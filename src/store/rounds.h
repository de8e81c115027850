/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The daily and endless puzzles that the player has opened. How each went is in its record, so
 * nothing here depends on the clock at the time of a win. A series goes by its name. */
#pragma once

#include "base/map.h"
#include "store/append_log.h"

typedef struct {
    uint64_t fingerprint;
    int rating; /* that it was made for */
} EndlessRound;

typedef struct {
    uint64_t fingerprint;
    int day;
} DailyRound;

typedef struct {
    DailyRound *dailies; /* in the order that they were first opened */
    size_t daily_count, daily_capacity;
    Map index_of; /* by series and day */
    Map begun;    /* the dailies that have a move or a mark */
    int last_day;
    Map endless; /* the latest round of each series */
    AppendLog log;
} Rounds;

void rounds_init(Rounds *rounds);
void rounds_free(Rounds *rounds);
/* Reads what is new in the file. Fails on the first line that it had to pass over. */
bool rounds_load(Rounds *rounds, Error *error);

void rounds_note_daily(Rounds *rounds, const char *series, int day, uint64_t fingerprint);
/* The fingerprint; 0 if that puzzle has not been opened. */
uint64_t rounds_daily(const Rounds *rounds, const char *series, int day);
/* False unless the puzzle has been opened as a daily. */
bool rounds_day_of(const Rounds *rounds, uint64_t fingerprint, int *day);
void rounds_note_begun(Rounds *rounds, const char *series, uint64_t fingerprint);
bool rounds_is_begun(const Rounds *rounds, uint64_t fingerprint);

void rounds_note_endless(Rounds *rounds, const char *series, EndlessRound round);
/* All zero before the first. */
EndlessRound rounds_endless(const Rounds *rounds, const char *series);
