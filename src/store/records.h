/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The player's best wins, and par for those puzzles, which may take long to find again. */
#pragma once

#include "base/map.h"
#include "game/score.h"
#include "store/append_log.h"

enum { NO_SCORE = -1 };

typedef struct {
    int best;    /* with or without aid */
    int unaided; /* or NO_SCORE */
    int par;     /* or PAR_UNKNOWN */
} Record;

typedef struct {
    Map by_fingerprint;
    AppendLog log, par_log;
} Records;

void records_init(Records *records);
void records_free(Records *records);
/* Reads what is new in the file. Fails on the first line that it had to pass over. */
bool records_load(Records *records, Error *error);

/* nullptr if the puzzle has never been won. */
const Record *records_find(const Records *records, uint64_t fingerprint);
/* Returns whether the win betters the record. Only then is it added to the log. */
bool records_note(Records *records, uint64_t fingerprint, int score, bool aided);

/* Does nothing unless the puzzle has been won. */
void records_note_par(Records *records, uint64_t fingerprint, int par);

#define NO_RECORD ((Record){NO_SCORE, NO_SCORE, PAR_UNKNOWN})
