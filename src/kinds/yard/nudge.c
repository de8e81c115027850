/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/nudge.h"

#include "kinds/yard/format.h"
#include "kinds/yard/progress.h"

/* The ends that the same cars could go to. */
static int count_targets(const Puzzle *puzzle, Position position, Shunt shunt)
{
    Step steps[STEPS_MAX];
    int count = 0;
    for (int i = yard_steps(puzzle, position, steps) - 1; i >= 0; i--) {
        const Shunt other = shunt_unpack(steps[i].move);
        count += other.from == shunt.from && other.cars == shunt.cars;
    }
    return count;
}

/* The first pair of cars that the plan couples as the goal asks, and never parts again. It has no
 * cars if the goal lacks no coupling. */
static Train next_coupling(const Yard *yard, Position position, const Plan *plan)
{
    Train wanted[YARD_CARS_MAX];
    size_t made_at[YARD_CARS_MAX] = {};
    const int count = yard_lacking_couplings(yard, position, wanted);
    for (size_t move = 0; move < plan->count; move++) {
        Train lacking[YARD_CARS_MAX];
        for (int i = yard_lacking_couplings(yard, position, lacking) - 1; i >= 0; i--)
            for (int pair = 0; pair < count; pair++)
                made_at[pair] = wanted[pair].cars == lacking[i].cars ? move : made_at[pair];
        position = puzzle_follow(&yard->puzzle, position, plan->moves[move]).position;
    }
    int first = 0;
    for (int pair = 1; pair < count; pair++)
        first = made_at[pair] < made_at[first] ? pair : first;
    return count > 0 ? wanted[first] : (Train){};
}

void yard_nudge(const Puzzle *puzzle, Position position, const Plan *plan, Text *text)
{
    const Yard *yard = yard_of(puzzle);
    const Shunt shunt = shunt_unpack(plan->moves[0]);
    const Train train = parking_unpack(position).from[shunt.from];
    /* Cars with only a place or two to go would be nearly the whole move. */
    const bool named_in_full = count_targets(puzzle, position, shunt) > 2;
    const Train outward = train_head(train, named_in_full ? shunt.cars : 1);
    const Train cars = end_is_east(shunt.from) ? train_reversed(outward) : outward;
    text_printf(text, "Move %s%s from line %d", yard_name_train(yard, cars, " ").text,
                named_in_full || train.length == 1 ? "" : ", alone or with others,",
                end_line(shunt.from));
    const Train pair = next_coupling(yard, position, plan);
    if (pair.length > 0)
        text_printf(text, ". Aim to couple %s", yard_name_train(yard, pair, " to ").text);
    text_add(text, ".");
}
