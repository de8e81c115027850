/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "puzzle/grading.h"

#include "base/memory.h"

void shrink_candidates_add(ShrinkCandidates *candidates, Puzzle *puzzle)
{
    if (candidates->closed || candidates->skip-- > 0)
        puzzle_free(puzzle);
    else
        candidates->puzzles[candidates->count++] = puzzle;
    candidates->closed = candidates->count == SHRINK_CANDIDATES_MAX;
}

void test_file_add(TestFile *file, Puzzle *puzzle)
{
    file->puzzles =
        memory_reserve(file->puzzles, &file->capacity, file->count + 1, sizeof(Puzzle *));
    file->puzzles[file->count++] = puzzle;
}
