/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one tokenizer: turns a file or a block of memory into rows of fields, in bounded memory.
 * It absorbs what editors, spreadsheets and web pages do to text: any line end, a byte order
 * mark, a closing Ctrl-Z, and all that base/plain.h lists. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/text.h"

enum { ROW_BYTES_MAX = 4 << 20, ROW_FIELDS_MAX = 24 }; /* the longest data set fits on one row */

typedef enum { ROW_FOUND, ROW_END, ROW_FAILED } RowStatus;

typedef struct {
    const char *name; /* for messages */
    long line;        /* of the current row */

    char *row; /* the current row, without its line end */
    size_t length;

    int field_count;                    /* may exceed ROW_FIELDS_MAX */
    const char *fields[ROW_FIELDS_MAX]; /* the first of them */
    const char *comment;                /* what follows '#', or nullptr */
    bool is_remainder;                  /* these are the fields that rows_keep_fields put back */

    /* Optional: called before a read that may have to wait, and at the end of each part. */
    void (*on_pause)(void *context);
    void *context;

    /* Private. */
    int descriptor;
    const char *memory;
    size_t memory_left;
    char *buffer;
    size_t next, filled, capacity;
    const char *remainder;
    int remainder_count;
    bool is_clean; /* the current row needs only cutting at its spaces */
    bool drained, after_return, after_control_z, between_parts;
} Rows;

/* Both borrow their arguments. */
void rows_open(Rows *rows, const char *name, int descriptor);
void rows_open_memory(Rows *rows, const char *name, const char *bytes, size_t count);
void rows_close(Rows *rows);

/* Steps to the next row as it stands, blank or not. */
RowStatus rows_next_raw(Rows *rows, Error *error);
/* Fails unless the current row is UTF-8 text. */
bool rows_check_text(const Rows *rows, Error *error);
/* Cuts the current row, in place, into fields and a comment. Only the fields must be UTF-8: in
 * the comment, other bytes become '?'. */
bool rows_split(Rows *rows, Error *error);
/* Keeps the first `count` fields, fewer than ROW_FIELDS_MAX. Any others become the next row. */
void rows_keep_fields(Rows *rows, int count);
/* Steps to the next row that has a field, and splits it. The file must not end before that.
 * Of a remainder it takes only `count` fields, so a data set reads the same from a single row. */
bool rows_expect_fields(Rows *rows, int count, const char *expected, Error *error);
/* The same, for one field. */
bool rows_expect(Rows *rows, const char *expected, Error *error);

/* For a fast path: the bytes from the start of the next row, as far as they have been read. */
const char *rows_peek(Rows *rows, size_t *count);
/* Steps over that many of them, which are whole rows with their line ends. */
void rows_skip(Rows *rows, size_t bytes, long lines);
/* Steps over `count` rows if they have been read, are short and start with a field. Else it steps
 * over none. */
bool rows_skip_short(Rows *rows, int64_t count);

/* Marks the end of one of several files that may have been joined. Returns false if the input is
 * a terminal, where nothing more is to be expected. */
bool rows_end_part(Rows *rows);

/* "NAME:LINE: expected EXPECTED, found FOUND". With no `found`, the current row is quoted. */
void rows_complain(const Rows *rows, const char *expected, const char *found, Error *error);
#define ROWS_FAIL(...) (rows_complain(__VA_ARGS__), false)

/* Adds `string` in its plain form. */
void rows_add_plain(Text *text, const char *string);
