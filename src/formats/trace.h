/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A search, written out for other programs: a table for a spreadsheet, or a tree for Graphviz. */
#pragma once

#include "puzzle/puzzle.h"
#include "search/history.h"

typedef enum { TRACE_CSV, TRACE_DOT, TRACE_FORMAT_COUNT } TraceFormat;

extern const char *const trace_format_names[TRACE_FORMAT_COUNT];

/* Hands the text over a few lines at a time, until `take` returns false. */
void trace_write(const SearchHistory *history, TraceFormat format, bool (*take)(const Text *lines));
