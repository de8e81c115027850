/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The list of puzzles that the user made, changed or pasted. It has only what a list shows; each
 * puzzle itself is in its saved game. */
#pragma once

#include "base/map.h"
#include "puzzle/puzzle.h"
#include "store/line_log.h"

typedef struct {
    uint64_t fingerprint;
    const PuzzleKind *kind;
    char *title;
    bool removed;
} OwnPuzzle;

typedef struct {
    OwnPuzzle *all; /* oldest first, with those that have been removed */
    size_t count, capacity;
    bool started; /* the games of a release that had no such list have been searched for it */
    Map index_of;
    LineLog log;
} OwnPuzzles;

void own_puzzles_init(OwnPuzzles *own);
void own_puzzles_free(OwnPuzzles *own);
/* Reads what is new in the file. Fails on the first line that it had to pass over. */
bool own_puzzles_load(OwnPuzzles *own, Error *error);

/* NULL unless the puzzle is listed. */
const OwnPuzzle *own_puzzles_find(const OwnPuzzles *own, uint64_t fingerprint);
/* Lists a puzzle, or gives a listed one another title. */
void own_puzzles_keep(OwnPuzzles *own, uint64_t fingerprint, const PuzzleKind *kind,
                      const char *title);
void own_puzzles_remove(OwnPuzzles *own, uint64_t fingerprint);
void own_puzzles_start(OwnPuzzles *own);
