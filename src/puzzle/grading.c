/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "puzzle/grading.h"

void shrink_candidates_add(ShrinkCandidates *candidates, Puzzle *puzzle)
{
    if (candidates->closed || candidates->skip-- > 0)
        puzzle_free(puzzle);
    else
        candidates->puzzles[candidates->count++] = puzzle;
    candidates->closed = candidates->count == SHRINK_CANDIDATES_MAX;
}
