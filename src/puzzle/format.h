/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A kind's data sets as text. */
#pragma once

#include "base/rows.h"
#include "puzzle/puzzle.h"

enum { HEADER_FIELDS_MAX = ROW_FIELDS_MAX - 1 };

typedef struct FormatOps {
    /* The numbers in a data set's first row, which `read` is given. They tell the kind, so no two
     * kinds may have equally many. */
    int header_fields;
    const char *closing_row; /* as many zeros */
    /* Optional: whether the fields that follow a header on its row start a data set of this kind.
     * If they do, `read` finds them as a remainder. */
    bool (*starts_on_row)(const Rows *rows);
    Puzzle *(*read)(Rows *rows, const int header[HEADER_FIELDS_MAX], Error *error);
    /* Optional, to find a data set far into a file: how many rows with fields `read` would take
     * after a header that has a row to itself. */
    int64_t (*count_rows)(const int header[HEADER_FIELDS_MAX]);
    /* Saved games are named by a hash of this text, so it must never change for a puzzle. */
    void (*write)(const Puzzle *puzzle, Text *text);
    Label (*measure)(const Puzzle *puzzle); /* its size, in a few words */
} FormatOps;

/* The same for the same puzzle, whatever its title and however it was typed. */
uint64_t puzzle_fingerprint(const Puzzle *puzzle);
