/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The player's best wins. The file only ever grows by whole lines, so copies can share it. */
#pragma once

#include "base/error.h"
#include "base/map.h"

enum { NO_SCORE = -1 };

typedef struct {
    int best;    /* with or without aid */
    int unaided; /* or NO_SCORE */
} Record;

typedef struct {
    Map by_fingerprint;
} Records;

void records_init(Records *records);
void records_free(Records *records);
/* Reads the file, again if need be. Fails on the first line that it had to pass over. */
bool records_load(Records *records, Error *error);

/* NULL if the puzzle has never been won. */
const Record *records_find(const Records *records, uint64_t fingerprint);
/* Returns whether the win betters the record. */
bool records_note(Records *records, uint64_t fingerprint, int score, bool aided);
bool records_store(uint64_t fingerprint, int score, bool aided, Error *error);
