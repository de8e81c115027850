/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/repair.h"

#include "kinds/yard/rooms/remedy.h"
#include "puzzle/format.h"

static int count(const Puzzle *original, const Puzzle *changed)
{
    const Yard *before = yard_of(original);
    Yard after = *yard_of(changed);
    const int laid = after.link_count - before->link_count;
    for (int link = after.link_count - 1; link >= 0; link--)
        if (yard_find_link(before, after.links[link].a, after.links[link].b) < 0)
            yard_remove_link(&after, link);
    return puzzle_fingerprint(&after.puzzle) == puzzle_fingerprint(original) ? laid : NOT_A_REPAIR;
}

static Verdict fewest(const Puzzle *puzzle, Budget *budget, Puzzle **repaired)
{
    Yard *yard = puzzle_copy(puzzle);
    const Verdict verdict = yard_lay_fewest_links(yard, budget);
    if (verdict.outcome == OUTCOME_WINS && verdict.cost > 0)
        *repaired = &yard->puzzle;
    else
        puzzle_free(&yard->puzzle);
    return verdict;
}

const RepairOps yard_repair = {
    .task = "Lay as few rails as you can",
    .how = "Type :link END END, or press L and click two ends.",
    .change = "rail",
    .done = "laid",
    .count = count,
    .fewest = fewest,
};
