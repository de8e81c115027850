/* The puzzles in data/, which are built into the program, and how an argument names a puzzle. */
#pragma once

#include "catalog/puzzle_list.h"

/* The lines of data/, ending with NULL. The build makes this. */
extern const char *const collection_lines[];

void collection_load(Shelf *shelf);
/* What is typed to open a puzzle: its title in lower case, with dashes. */
Label collection_name(const Puzzle *puzzle);

/* What FILE, FILE:N or NAME stands for. */
typedef struct {
    char *path;    /* NULL for a puzzle of the collection; else the caller frees it */
    size_t number; /* from 1; 0 if none was given */
} Address;

/* An empty `collection` is loaded, if the word is no file. */
bool address_parse(Address *address, const char *word, Shelf *collection, Error *error);
/* Fails if the address names a data set beyond the `count` that there are. */
bool address_check(const Address *address, size_t count, Error *error);
