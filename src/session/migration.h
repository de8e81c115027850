/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What release 1.0.0 left in the state folder, where that needs more than reading. */
#pragma once

#include "catalog/puzzle_list.h"
#include "store/own_puzzles.h"

/* It had no list of the user's own puzzles, so they are found among its games: at the first
 * start, and again if the last game shows that it has been run since. */
void migration_list_own_puzzles(OwnPuzzles *own, PuzzleList *collection);
