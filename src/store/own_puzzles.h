/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The list of puzzles that the user made, changed or pasted. It has only what a list shows; each
 * puzzle itself is in its saved game. */
#pragma once

#include "base/map.h"
#include "puzzle/puzzle.h"
#include "store/append_log.h"

typedef struct {
    uint64_t fingerprint;
    const PuzzleKind *kind;
    char *title;
    bool only_played; /* generated, or a repair: not the user's own making */
    bool removed;
} OwnPuzzle;

typedef struct {
    OwnPuzzle *all; /* oldest first, with those that have been removed */
    size_t count, capacity;
    size_t changes; /* goes up whenever the list changes */
    bool started;   /* the games of a release that had no such list have been searched for it */
    Map index_of;
    AppendLog log;
} OwnPuzzles;

void own_puzzles_init(OwnPuzzles *own);
void own_puzzles_free(OwnPuzzles *own);
/* Reads what is new in the file. Fails on the first line that it had to pass over. */
bool own_puzzles_load(OwnPuzzles *own, Error *error);

/* Of those that are listed. */
size_t own_puzzles_count(const OwnPuzzles *own);
/* nullptr unless the puzzle is listed. */
const OwnPuzzle *own_puzzles_find(const OwnPuzzles *own, uint64_t fingerprint);
/* Whether it is listed, or has been removed. */
bool own_puzzles_knows(const OwnPuzzles *own, uint64_t fingerprint);
/* What is typed to open it, such as "mine-12". It holds also once the puzzle has been removed. */
Label own_puzzles_name(const OwnPuzzles *own, const OwnPuzzle *puzzle);
/* How many older listed puzzles have the same title. */
size_t own_puzzles_namesakes(const OwnPuzzles *own, const OwnPuzzle *puzzle);
/* The number in such a name; 0 for any other word. */
size_t own_puzzles_parse_name(const char *word);
/* A listed or removed puzzle, from its saved game, for the caller to free. */
Puzzle *own_puzzles_read(const OwnPuzzle *puzzle, Error *error);

/* Lists a puzzle, or gives a listed one another title. What the user made stays so. */
void own_puzzles_keep(OwnPuzzles *own, uint64_t fingerprint, const PuzzleKind *kind,
                      const char *title, bool only_played);
void own_puzzles_remove(OwnPuzzles *own, uint64_t fingerprint);
void own_puzzles_start(OwnPuzzles *own);
