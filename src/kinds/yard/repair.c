/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/repair.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/rooms/remedy.h"
#include "puzzle/format.h"

static int count_rails(const Puzzle *original, const Puzzle *changed)
{
    const Yard *before = yard_of(original);
    Yard after = *yard_of(changed);
    const int laid = after.link_count - before->link_count;
    for (int link = after.link_count - 1; link >= 0; link--)
        if (yard_find_link(before, after.links[link].a, after.links[link].b) < 0)
            yard_remove_link(&after, link);
    return puzzle_fingerprint(&after.puzzle) == puzzle_fingerprint(original) ? laid : NOT_A_REPAIR;
}

static Verdict fewest_rails(const Puzzle *puzzle, Budget *budget, Puzzle **repaired)
{
    Yard *yard = puzzle_copy(puzzle);
    const Verdict verdict = yard_lay_fewest_links(yard, budget);
    if (verdict.outcome == OUTCOME_WINS && verdict.cost > 0)
        *repaired = &yard->puzzle;
    else
        puzzle_free(&yard->puzzle);
    return verdict;
}

const RepairOps yard_rail_repair = {
    .task = "Lay as few rails as you can",
    .how = "Type :link END END, or press L and click two ends.",
    .change = "rail",
    .done = "laid",
    .count = count_rails,
    .fewest = fewest_rails,
};

/* A line with no limit counts as one with room for every car. */
static int count_places(const Puzzle *original, const Puzzle *changed)
{
    const Yard *before = yard_of(original);
    Yard after = *yard_of(changed);
    const int cars = position_cars(original->start).length;
    int added = 0;
    for (int line = 0; line < before->lines; line++) {
        if (yard_room(&after, line) < yard_room(before, line))
            return NOT_A_REPAIR;
        if (after.rooms[line] != before->rooms[line])
            added += max_int(0, (after.rooms[line] ? after.rooms[line] : cars) -
                                    yard_room(before, line));
    }
    memcpy(after.rooms, before->rooms, sizeof after.rooms);
    return puzzle_fingerprint(&after.puzzle) == puzzle_fingerprint(original) ? added : NOT_A_REPAIR;
}

static Verdict fewest_places(const Puzzle *puzzle, Budget *budget, Puzzle **repaired)
{
    RoomRemedies remedies;
    const Verdict verdict =
        yard_least_room(yard_of(puzzle), yard_wins_its_start, budget, &remedies);
    if (verdict.outcome != OUTCOME_WINS || verdict.cost == 0)
        return verdict;
    int first = 0;
    while (remedies.gains[first][first] == 0)
        first++;
    Yard *yard = puzzle_copy(puzzle);
    for (int line = 0; line < yard->lines; line++)
        yard->rooms[line] += remedies.gains[first][line];
    *repaired = &yard->puzzle;
    return verdict;
}

const RepairOps yard_room_repair = {
    .task = "Add as few places for cars as you can",
    .how = "Type :room LINE N to give a line room for N cars.",
    .change = "place",
    .done = "added",
    .count = count_places,
    .fewest = fewest_places,
};

const RepairOps *yard_repair(const Puzzle *puzzle)
{
    const Yard *yard = yard_of(puzzle);
    Yard unlimited = *yard;
    memset(unlimited.rooms, 0, sizeof unlimited.rooms);
    return yard_has_rooms(yard) && yard_wins_its_start(&unlimited) ? &yard_room_repair
                                                                   : &yard_rail_repair;
}
