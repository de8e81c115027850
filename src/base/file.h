/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes that a crash cannot leave half done, and where the user's files live. */
#pragma once

#include <errno.h>
#include <sys/types.h>

#include "base/text.h"

/* Makes a system call again for as long as a signal interrupts it. A statement. */
#define RETRY(result, call) \
    do                      \
        (result) = (call);  \
    while ((result) < 0 && errno == EINTR)

typedef enum {
    WRITE_NEW,     /* fails with errno EEXIST if the file is there */
    WRITE_REPLACE, /* reaches the disk before it takes the old file's place */
    WRITE_SCRATCH, /* replaces, without waiting for the disk: for what is cheap to lose */
} WriteMode;

/* A file that is replaced keeps its mode, its owner and its links. What is not a plain file, such
 * as a FIFO or /dev/fd/2, is written to in any mode. */
bool file_write(const char *path, const Text *text, WriteMode mode, Error *error);
/* Writes to the first free one of STEM-1SUFFIX, STEM-2SUFFIX... Returns its path, to be freed. */
char *file_write_numbered(const char *stem, const char *suffix, const Text *text, Error *error);
/* Adds all of `text` to a file that was opened to append, or none of it. Sets errno. */
bool file_append(int descriptor, const Text *text);
/* Adds one line to a private file, which is made if need be. Processes can share the file. */
bool file_append_line(const char *path, const char *line, Error *error);
bool file_read(int descriptor, Text *text);
/* Opens a file to read. Returns -1 on failure. */
int file_open(const char *path, Error *error);
/* Makes a file that is not there yet. What root makes goes to the owner of its folder. Returns -1
 * and sets errno on failure. */
int file_create(const char *path, int flags, mode_t mode);
/* Opens a file to read and append, making it and its folders for the user alone if need be. */
int file_open_private(const char *path, Error *error);
/* Makes each missing folder above `path`, for the user alone. */
bool file_make_parents(const char *path, Error *error);
bool file_is_same(const char *path, const char *other);

/* A new string: `name` under $XDG_STATE_HOME/rainyard or $XDG_CONFIG_HOME/rainyard. */
char *file_state_path(const char *name);
char *file_config_path(const char *name);
/* A new string: `name` under $TMPDIR. */
char *file_temporary_path(const char *name);
/* A new string: the path with a leading ~ or ~USER spelled out. */
char *file_expand_home(const char *path);
/* A new string: up to and with the last slash, or "./". */
char *file_folder(const char *path);
/* What follows the last slash. */
const char *file_base_name(const char *path);

/* A pipe that other programs do not inherit. `flags` is O_NONBLOCK or 0. Sets errno. */
bool file_make_pipe(int ends[2], int flags);
