/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The player's best wins. */
#pragma once

#include "base/map.h"
#include "store/line_log.h"

enum { NO_SCORE = -1 };

typedef struct {
    int best;    /* with or without aid */
    int unaided; /* or NO_SCORE */
} Record;

typedef struct {
    Map by_fingerprint;
    LineLog log;
} Records;

void records_init(Records *records);
void records_free(Records *records);
/* Reads what is new in the file. Fails on the first line that it had to pass over. */
bool records_load(Records *records, Error *error);

/* NULL if the puzzle has never been won. */
const Record *records_find(const Records *records, uint64_t fingerprint);
/* Returns whether the win betters the record. Only then is it added to the log. */
bool records_note(Records *records, uint64_t fingerprint, int score, bool aided);

/* Adds a win to a record, which may start as NO_RECORD. Returns whether it is bettered. */
bool record_improve(Record *record, int score, bool aided);
#define NO_RECORD ((Record){NO_SCORE, NO_SCORE})

/* The word for `aided` in a log, and back. */
const char *record_aid_word(bool aided);
bool record_parse_aid(const char *word, bool *aided);
