/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A walk through an input's rows that collects the promises of the contest which they break. */
#pragma once

#include "base/rows.h"

/* One broken promise, on one row or on several in a row. */
typedef struct {
    long first_line, last_line;
    char *text;
} Finding;

typedef struct {
    Rows *rows;       /* set this, and leave the rest zero */
    long last_line;   /* the walk does not pass it */
    long line_before; /* of the last row with fields before this one */
    Finding *findings;
    size_t count, capacity;
} Inspection;

/* Steps to the next row that has a field, and splits it. It reports what no kind allows:
 * comments, and anything but spaces between fields. */
bool inspection_next(Inspection *inspection);
/* Reports a broken promise on the current row. */
[[gnu::format(printf, 2, 3)]]
void inspection_report(Inspection *inspection, const char *format, ...);
/* A line for each finding, as "NAME:LINE: ...". */
void inspection_write(const Inspection *inspection, Text *text);
void inspection_free(Inspection *inspection);
