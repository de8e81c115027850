/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The puzzles in data/, which are built into the program, and how an argument names a puzzle. */
#pragma once

#include "catalog/puzzle_list.h"

/* The lines of data/, ending with NULL. The build makes this. */
extern const char *const collection_lines[];

void collection_load(PuzzleList *list);
/* What is typed to open a puzzle: its title in lower case, with dashes. */
Label collection_name(const Puzzle *puzzle);

/* Counts from 1; 0 if the collection lacks the puzzle. */
size_t collection_find(PuzzleList *collection, uint64_t fingerprint);
/* Whether it is among the first few of its kind, which teach the rules. */
bool collection_is_first_lesson(const PuzzleList *collection, size_t index);

/* What FILE, FILE:N or NAME stands for. */
typedef struct {
    char *path;    /* NULL for a puzzle of the collection; else the caller frees it */
    size_t number; /* from 1; 0 if none was given */
} PuzzleRef;

/* An empty `collection` is loaded, if the word is no file. */
bool puzzle_ref_parse(PuzzleRef *ref, const char *word, PuzzleList *collection, Error *error);
/* Fails if the address names a data set beyond the `count` that there are. */
bool puzzle_ref_check(const PuzzleRef *ref, size_t count, Error *error);
