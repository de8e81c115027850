/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A file in the state folder that only ever grows by whole lines, so that copies can share it and
 * a crash can cost no earlier line. A format's version is in its file's name, so no release ever
 * adds to a file that it does not understand. */
#pragma once

#include <sys/types.h>

#include "base/text.h"

/* Set the name, and leave the rest zero. */
typedef struct {
    const char *name;
    Text unsaved;  /* lines that the file has not taken yet */
    off_t read_to; /* what is before this has been read */
    long line;
} AppendLog;

/* Takes one line, which it may change. Returns false if the line is damaged. */
typedef bool LineTaker(void *context, char *line);

/* Reads the lines that have been added since the last call, this copy's own among them. Fails on
 * the first damaged one, after passing over all such. */
bool append_log_read(AppendLog *log, LineTaker *take, void *context, Error *error);
/* For making room before the file is read. */
size_t append_log_guess_lines(const AppendLog *log, size_t usual_length);
[[gnu::format(printf, 2, 3)]]
void append_log_add(AppendLog *log, const char *format, ...);
/* On failure the lines are kept for the next try. */
bool append_log_save(AppendLog *log, Error *error);
void append_log_free(AppendLog *log);

/* Cuts the next word off a line. At the end of the line it is empty. */
const char *line_word(char **line);
