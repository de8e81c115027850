/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which game was open last, and where it came from. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t fingerprint;
    size_t index;
    char *path; /* of the file that has it at `index`; nullptr if there is none */
} Bookmark;

bool bookmark_store(const Bookmark *bookmark, Error *error);
/* False if there is none. The caller frees the path. */
bool bookmark_load(Bookmark *bookmark);
/* Whether a file has stayed as it is since the bookmark was stored. */
bool bookmark_is_newer_than(const char *file);
