/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/space.h"

#include "kinds/yard/format.h"

/* A move sets its cars down against one other car, or on an empty line. So it supplies at most one
 * of the things that the goal needs and a position lacks, and their number is a lower bound. */
typedef struct {
    int pair_count, line_count;
    bool ordered;                /* as in Couplings */
    Car pairs[YARD_CARS_MAX][2]; /* cars that must be coupled, west one first */
    int lines[YARD_LINES_MAX];   /* that must have a train, and are empty */
} Needs;

/* The neighbours in a position, a byte for each pair. */
typedef struct {
    int count;
    uint8_t pairs[YARD_CARS_MAX];
    bool ordered; /* no move can turn a pair round, so ab is no use for ba */
} Couplings;

static uint8_t pair_key(const Couplings *couplings, Car west, Car east)
{
    return (uint8_t)(couplings->ordered || west < east ? west << CAR_BITS | east
                                                       : east << CAR_BITS | west);
}

/* Each coupling serves for one of the goal's only, which matters where cars are alike. */
static void match_pairs(Couplings *couplings, Train wanted, Needs *needs)
{
    for (int i = 0; i + 1 < wanted.length; i++) {
        const Car west = train_car(wanted, i);
        const Car east = train_car(wanted, i + 1);
        const uint8_t key = pair_key(couplings, west, east);
        int at = 0;
        while (at < couplings->count && couplings->pairs[at] != key)
            at++;
        if (at < couplings->count) {
            couplings->pairs[at] = couplings->pairs[--couplings->count];
        } else {
            needs->pairs[needs->pair_count][0] = west;
            needs->pairs[needs->pair_count++][1] = east;
        }
    }
}

static Needs needs_of(const Yard *yard, Position position)
{
    const Parking parking = parking_unpack(position);
    Couplings couplings = {.ordered = !yard_reversing_links(yard)};
    for (int line = 0; line < yard->lines; line++) {
        const Train train = parking_train(&parking, line);
        for (int i = 0; i + 1 < train.length; i++)
            couplings.pairs[couplings.count++] =
                pair_key(&couplings, train_car(train, i), train_car(train, i + 1));
    }
    Needs needs = {.ordered = couplings.ordered};
    for (int line = 0; line < yard->lines; line++) {
        const LineGoal goal = yard_line_goal(yard, line);
        match_pairs(&couplings, goal.west, &needs);
        match_pairs(&couplings, goal.east, &needs);
        if (goal.west.length + goal.east.length > 0 && parking_train(&parking, line).length == 0)
            needs.lines[needs.line_count++] = line;
    }
    return needs;
}

static int estimate(const Puzzle *puzzle, Position position)
{
    const Needs needs = needs_of(yard_of(puzzle), position);
    const int count = needs.pair_count + needs.line_count;
    return count > 0 ? count : !yard_is_goal(puzzle, position);
}

static void explain_estimate(const Puzzle *puzzle, Position position, Text *text)
{
    const Yard *yard = yard_of(puzzle);
    const Needs needs = needs_of(yard, position);
    if (needs.pair_count + needs.line_count == 0) {
        text_add(text, yard_is_goal(puzzle, position)
                           ? "It is the goal."
                           : "It lacks no coupling, but is not yet the goal.");
        return;
    }
    text_add(text, "It lacks ");
    if (needs.pair_count > 0)
        text_printf(text, "the coupling%s", plural(needs.pair_count));
    for (int i = 0; i < needs.pair_count; i++)
        text_printf(text, " %c%c", yard->letters[needs.pairs[i][0]],
                    yard->letters[needs.pairs[i][1]]);
    if (needs.pair_count > 0 && !needs.ordered)
        text_add(text, " (either way round)");
    if (needs.line_count > 0)
        text_printf(text, "%sa train on line%s ", needs.pair_count > 0 ? " and " : "",
                    plural(needs.line_count));
    for (int i = 0; i < needs.line_count; i++) {
        text_list_gap(text, i, needs.line_count);
        text_printf(text, "%d", needs.lines[i]);
    }
    text_add(text, needs.pair_count + needs.line_count > 1 ? "; each takes a move." : ".");
}

static Label name_state(const Puzzle *puzzle, Position position)
{
    const Lettering lettering = yard_lettering(yard_of(puzzle), position);
    Label name = {""};
    for (int line = 0; line < yard_of(puzzle)->lines; line++)
        name = label_printf("%s[%s]", name.text, lettering.line[line]);
    return name;
}

static int goals(const Puzzle *puzzle, Position *positions, int most)
{
    return yard_goals(yard_of(puzzle), positions, most);
}

const Space yard_space = {
    .identity = UINT64_MAX,
    .asks_least_cost = true,
    .searches_backward = true,
    .textbook = ALGORITHM_BIDIRECTIONAL,

    .steps = yard_tries,
    .is_goal = yard_is_goal,
    .goals = goals,
    .estimate = estimate,
    .explain_estimate = explain_estimate,
    .name_state = name_state,
};
