/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/repair.h"

#include "base/number.h"
#include "kinds/weather/solver/blame.h"

static int count_cancelled(const Puzzle *original, const Puzzle *changed)
{
    const Weather *before = weather_of(original);
    const Weather *after = weather_of(changed);
    if (before->days != after->days)
        return NOT_A_REPAIR;
    int cancelled = 0;
    for (int day = 1; day <= before->days; day++) {
        if (after->festivals[day] & ~before->festivals[day])
            return NOT_A_REPAIR;
        cancelled += count_bits(before->festivals[day] ^ after->festivals[day]);
    }
    return cancelled;
}

static Verdict fewest(const Puzzle *puzzle, Budget *budget, Puzzle **repaired)
{
    Weather *remedy = nullptr;
    const Outcome done = weather_cancel_fewest(weather_of(puzzle), budget, &remedy);
    if (done != OUTCOME_WINS)
        return (Verdict){.outcome = done};
    const int cancelled = count_cancelled(puzzle, &remedy->puzzle);
    if (cancelled > 0)
        *repaired = &remedy->puzzle;
    else
        puzzle_free(&remedy->puzzle);
    return (Verdict){.outcome = OUTCOME_WINS, .cost = cancelled};
}

static const RepairOps cancelling = {
    .task = "Cancel as few festivals as you can",
    .how = "'festival DAY AREA' cancels one.",
    .change = "festival",
    .done = "cancelled",
    .count = count_cancelled,
    .fewest = fewest,
};

const RepairOps *weather_repair(const Puzzle *)
{
    return &cancelling;
}
