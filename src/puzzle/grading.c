/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "puzzle/grading.h"

void shrink_candidates_add(ShrinkCandidates *offer, Puzzle *puzzle)
{
    if (offer->closed || offer->skip-- > 0)
        puzzle_free(puzzle);
    else
        offer->puzzles[offer->count++] = puzzle;
    offer->closed = offer->count == SHRINK_CANDIDATES_MAX;
}
