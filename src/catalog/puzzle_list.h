/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A list of puzzles in memory: the data sets of one input, or the built-in collection. */
#pragma once

#include "catalog/generator_request.h"
#include "game/game.h"

typedef struct {
    Puzzle *puzzle;
    uint64_t fingerprint; /* 0 until it is wanted */
} PuzzleEntry;

/* When a puzzle joins the user's own: never if it has a home elsewhere. */
typedef enum { LISTED_NEVER, LISTED_WHEN_PLAYED, LISTED_AT_ONCE } Listing;

/* {} is an empty PuzzleList. */
typedef struct {
    char *name; /* as it is shown */
    char *path; /* absolute; nullptr unless it is a file that can be read again */
    PuzzleEntry *entries;
    size_t count, capacity;
    Listing listing;
    GeneratorRequest request; /* that makes the puzzles as they are wanted, if it has a kind */
    Game *saved;              /* the moves, if the input was a saved game */
    uint64_t saved_by;        /* the player that it names, or 0 */
    Text remark;              /* about text that was not read */
    Puzzle *ahead;            /* the data set that was wanted, if `entries` did not reach it */
    struct ListInput *unread; /* nullptr once the whole input has been read */
} PuzzleList;

/* Each fills an empty list with at least one puzzle, or fails and leaves it empty. */

/* Reads a moment's worth of data sets, or all if the input is no plain file or `wanted` is
 * SIZE_MAX. Data set number `wanted`, if there is one, is among them or `ahead`. "-" is standard
 * input. */
bool puzzle_list_open(PuzzleList *list, const char *path, size_t wanted, Error *error);
bool puzzle_list_read_file(PuzzleList *list, const char *path, Error *error);
bool puzzle_list_read_memory(PuzzleList *list, const char *name, const char *bytes, size_t count,
                             Error *error);

/* Reads on for a moment, and until there are `wanted`. A fault ends the list, with a remark. */
void puzzle_list_read_on(PuzzleList *list, size_t wanted);

static inline bool puzzle_list_has_several(const PuzzleList *list)
{
    return list->count > 1 || list->unread;
}

/* Takes the puzzle over. */
void puzzle_list_add(PuzzleList *list, Puzzle *puzzle);
uint64_t puzzle_list_fingerprint(PuzzleEntry *entry);
/* The title of `puzzle`, or else the place in the list that it came from. */
void puzzle_list_name(const PuzzleList *list, size_t index, const Puzzle *puzzle, Text *text);
void puzzle_list_free(PuzzleList *list);
