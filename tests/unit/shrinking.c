/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The simpler puzzles that a kind offers to `stress`. */
#include "puzzle/grading.h"
#include "unit/fixtures.h"

static bool stop_at_two(const ShrinkCandidates *candidates)
{
    return candidates->count >= 2;
}

LOOP_TEST(no_yard_is_searched_once_the_time_is_up, 2)
{
    const Puzzle *puzzle = puzzle_from("3 2\n0E 1W\n0E 2W\nabcd\n-\n-\nbdac\n-\n-\n");
    ShrinkCandidates candidates = {.must_stop = _i ? stop_at_two : nullptr};
    puzzle->kind->grading->simplify(puzzle, &candidates);
    ck_assert(_i ? candidates.count == 2 : candidates.count > 2);
    for (int i = 0; i < candidates.count; i++)
        puzzle_free(candidates.puzzles[i]);
}
