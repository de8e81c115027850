/* A list of puzzles in memory: the data sets of one input, or the built-in collection. */
#pragma once

#include "game/game.h"

typedef struct {
    Puzzle *puzzle;
    Verdict par;          /* as far as a glance has found it */
    uint64_t fingerprint; /* 0 until it is wanted */
} ShelfEntry;

/* {0} is an empty Shelf. */
typedef struct {
    char *name; /* as it is shown */
    char *path; /* absolute; NULL unless it is a file that can be read again */
    ShelfEntry *entries;
    size_t count, capacity;
    Game *saved; /* the moves, if the input was a saved game */
    Text remark; /* about text that was not read */
} Shelf;

/* Each fills an empty shelf with at least one puzzle, or fails and leaves it empty. */
bool shelf_read_descriptor(Shelf *shelf, const char *name, int descriptor, Error *error);
bool shelf_read_file(Shelf *shelf, const char *path, Error *error);
bool shelf_read_memory(Shelf *shelf, const char *name, const char *bytes, size_t count,
                       Error *error);

/* Takes the puzzle over. */
void shelf_add(Shelf *shelf, Puzzle *puzzle);
uint64_t shelf_fingerprint(ShelfEntry *entry);
void shelf_free(Shelf *shelf);
