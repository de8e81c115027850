/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the data sets of a contest file one by one, whatever their kinds. Files, standard input,
 * pastes, the editor, saved games and the built-in collection all come through here. */
#pragma once

#include "base/rows.h"
#include "puzzle/puzzle.h"

enum { SAVED_GAME_VERSION = 2 };

typedef struct {
    Rows *rows;   /* set this, and leave the rest zero */
    size_t count; /* data sets so far */
    long line;    /* where the last one began */
    /* Not 0 if the input is a saved game. Then there is one data set, and its moves are left. */
    int saved_version;
    size_t closing_rows; /* so far: data sets may follow one, as in files that were joined */
    long ignored_line;   /* at the end: where a trailer follows a closing row, or 0 */
    bool has_heading;
    bool closed; /* no data set has begun since the last closing row */
} Reader;

/* ROW_FOUND sets `puzzle`, for the caller to free. Do not read on after anything else. */
RowStatus reader_next(Reader *reader, Puzzle **puzzle, Error *error);
/* Steps over a data set. It may leave a fault in it unnoticed. */
RowStatus reader_skip(Reader *reader, Error *error);
/* Adds the note about ignored text, if there is any. */
void reader_note_ignored(const Reader *reader, Text *text);

/* The title and note as comments, then the data set. */
void reader_write_titled(const Puzzle *puzzle, Text *text);
/* The data set and a closing row, with no comments: a file that a judge's program can read. */
void reader_write_file(const Puzzle *puzzle, Text *text);
