/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a word names a puzzle: FILE, FILE:N, or a name. */
#pragma once

#include "catalog/groups.h"
#include "catalog/puzzle_list.h"

typedef enum { REF_FILE, REF_COLLECTION, REF_DAILY, REF_CODE, REF_OWN } RefType;

/* The caller frees the path and the puzzle. */
typedef struct {
    RefType type;
    char *path;     /* of a file; else nullptr */
    Puzzle *puzzle; /* of anything else */
    size_t number;  /* in a file or the collection, from 1; 0 if none was given */
    int day;        /* of a daily */
} PuzzleRef;

/* An empty `collection` is loaded, if the word may be one of its names. */
bool puzzle_ref_parse(PuzzleRef *ref, const char *word, PuzzleList *collection, Error *error);
/* Fails if it names a data set beyond the `count` that there are. */
bool puzzle_ref_check(const PuzzleRef *ref, size_t count, Error *error);

#define SHARED_LINE_START "rainyard "
#define SHARED_LINE_DOT "·" /* comes next */

/* The first word of a text that is meant as a code or names a daily; nullptr if there is none. */
const char *puzzle_ref_find_shared(const char *text);
/* Whether a text starts with such a word, or is a line that was shared with one. */
bool puzzle_ref_is_shared(const char *text);
