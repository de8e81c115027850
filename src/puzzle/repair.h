/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making an impossible puzzle possible, with as few changes as will do. The player makes them with
 * one of the kind's edits. */
#pragma once

#include "puzzle/solver.h"

enum { NOT_A_REPAIR = -1 };

typedef struct RepairOps {
    const char *task;   /* "Cancel as few festivals as you can" */
    const char *how;    /* "'festival DAY AREA' cancels one." */
    const char *change; /* "festival", which takes an s in the plural */
    const char *done;   /* "cancelled" */
    /* How many changes lead from `original` to `changed`. NOT_A_REPAIR if they differ in any other
     * way. Both are of this kind. */
    int (*count)(const Puzzle *original, const Puzzle *changed);
    /* The fewest changes, as the cost of a verdict that wins: 0 if the puzzle needs none. It is
     * lost if no changes will do. If the cost is above 0, sets `repaired` to a puzzle with those.
     */
    Verdict (*fewest)(const Puzzle *puzzle, Budget *budget, Puzzle **repaired);
} RepairOps;

/* nullptr if the kind has no repairs. */
static inline const RepairOps *puzzle_repair(const Puzzle *puzzle)
{
    return puzzle->kind->repair ? puzzle->kind->repair(puzzle) : nullptr;
}
