/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one tokenizer: turns a file or a block of memory into rows of fields, in constant memory.
 * It absorbs what editors, spreadsheets and web pages do to text: any line end, a byte order
 * mark, a closing Ctrl-Z, odd spaces, commas, semicolons and typographic dashes. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/text.h"

enum { ROW_BYTES_MAX = 65536, ROW_FIELDS_MAX = 24 };

typedef enum { ROW_FOUND, ROW_END, ROW_FAILED } RowStatus;

typedef struct {
    const char *name; /* for messages */
    long line;        /* of the current row */

    char *row; /* the current row, without its line end */
    size_t length;

    int field_count;                    /* may exceed ROW_FIELDS_MAX */
    const char *fields[ROW_FIELDS_MAX]; /* the first of them */
    const char *comment;                /* what follows '#', or NULL */

    /* Private. */
    int descriptor;
    const char *memory;
    size_t memory_left;
    char *buffer;
    size_t next, filled;
    bool drained, after_return, after_control_z;
} Rows;

/* Both borrow their arguments. */
void rows_open(Rows *rows, const char *name, int descriptor);
void rows_open_memory(Rows *rows, const char *name, const char *bytes, size_t count);
void rows_close(Rows *rows);

/* Steps to the next row as it stands, blank or not. */
RowStatus rows_next_raw(Rows *rows, Error *error);
/* Fails unless the current row is UTF-8 text. */
bool rows_check_text(const Rows *rows, Error *error);
/* Checks the current row and cuts it, in place, into fields and a comment. */
bool rows_split(Rows *rows, Error *error);
/* Steps to the next row that has a field, and splits it. The file must not end before that. */
bool rows_expect(Rows *rows, const char *expected, Error *error);
/* Whether reading on would find input within `milliseconds`, or its end. */
bool rows_at_hand(Rows *rows, int milliseconds);
/* The line of the next row that has a field or is not text, or 0. Does not wait for a typist. */
long rows_find_more(Rows *rows);

/* "NAME:LINE: expected EXPECTED, found FOUND". With no `found`, the current row is quoted. */
void rows_complain(const Rows *rows, const char *expected, const char *found, Error *error);
#define ROWS_FAIL(...) (rows_complain(__VA_ARGS__), false)

/* Adds `string` with every separator made a space and every dash made '-'. */
void rows_add_plain(Text *text, const char *string);
