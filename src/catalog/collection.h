/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The puzzles in data/, which are built into the program. */
#pragma once

#include "catalog/puzzle_list.h"

void collection_load(PuzzleList *list);

enum { NAME_SLIPS_MAX = 2 }; /* beyond which a suggestion is only a guess */

/* What is typed for a title: the same in lower case, with dashes. */
Label name_of_title(const char *title);
Label collection_name(const Puzzle *puzzle);

/* Each counts from 1; 0 if the collection lacks the puzzle. */
size_t collection_find_named(const PuzzleList *collection, const char *word);
size_t collection_find(PuzzleList *collection, uint64_t fingerprint);
/* Whether it is among the first few of its kind, which teach the rules. */
bool collection_is_introductory(const PuzzleList *collection, size_t index);
