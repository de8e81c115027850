/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/progress.h"

#include <string.h>

#include "base/number.h"

/* How much more a weighty fault adds to disorder. It gave beam searches the shortest plans. */
enum { WEIGHT = 3 };

static uint16_t new_need(Needs *needs)
{
    const uint16_t bit = (uint16_t)(needs->all + 1);
    needs->all |= bit;
    return bit;
}

static void need_pairs(Needs *needs, Train train, bool ordered)
{
    for (; train.length > 1; train = train_tail(train, 1)) {
        const Train pair = train_head(train, 2);
        const uint16_t bit = new_need(needs);
        needs->pairs[pair.cars] |= bit;
        needs->pairs[train_reversed(pair).cars] |= ordered ? 0 : bit;
    }
}

/* Where no move can turn a pair round, ab is no use for ba. */
static bool keeps_order(const Yard *yard)
{
    return !yard_reversing_links(yard);
}

static void list_needs(Needs *needs, const Yard *yard, bool ordered)
{
    *needs = (Needs){};
    for (int line = 0; line < yard->lines; line++) {
        const LineGoal goal = needs->goals[line] = yard_line_goal(yard, line);
        need_pairs(needs, goal.west, ordered);
        need_pairs(needs, goal.east, ordered);
        if (goal.west.length + goal.east.length > 0)
            needs->lines[line] = new_need(needs);
    }
}

void needs_of_goal(Needs *needs, const Yard *yard)
{
    list_needs(needs, yard, keeps_order(yard));
    for (int end = 0; end < 2 * yard->lines; end++)
        needs->dead_ends |= (unsigned)!yard_neighbours(yard, (End)end) << end;
}

void needs_of_position(Needs *needs, const Yard *yard, Position goal)
{
    Yard aimed = *yard;
    aimed.goal = goal;
    aimed.open_lines = 0;
    needs_of_goal(needs, &aimed);
}

/* Where cars are alike, a pair may be needed more than once, and each meets one need. */
static unsigned needs_met(const Needs *needs, const Parking *parking)
{
    unsigned met = 0;
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        uint64_t cars = parking_train(parking, line).cars;
        met |= cars ? needs->lines[line] : 0U;
        for (; cars >= CAR_CODES; cars >>= CAR_BITS) {
            const unsigned open = needs->pairs[cars % (CAR_CODES * CAR_CODES)] & ~met;
            met |= open & -open;
        }
    }
    return met;
}

int needs_lacking(const Needs *needs, Position position)
{
    const Parking parking = parking_unpack(position);
    return count_bits(needs->all & ~needs_met(needs, &parking));
}

/* The fewest cars that stand between such a car and an end with an exchange line. */
static int cars_before(const Needs *needs, const Parking *parking, Car car)
{
    int fewest = YARD_CARS_MAX;
    for (int end = 0; end < YARD_ENDS_MAX; end++) {
        const int index = train_find(parking->from[end], car);
        if (index >= 0 && !has_bit(needs->dead_ends, end))
            fewest = min_int(fewest, index);
    }
    return fewest;
}

/* For the cars that are wanted at one end of a line. They count for far more at a dead end, where
 * they have to go in one after another, and all that follows a wrong car has to come out first. */
static int end_disorder(const Needs *needs, const Parking *parking, End end)
{
    const LineGoal goal = needs->goals[end_line(end)];
    const Train wanted = line_goal_from(goal, end);
    const Train train = parking->from[end];
    const int placed = train_cars_in_place(train, wanted);
    const int others = train.length - placed;
    if (placed == wanted.length)
        return !goal.open && others > 0;
    const int unplaced = wanted.length - placed;
    const int before_next = cars_before(needs, parking, train_car(wanted, placed));
    if (has_bit(needs->dead_ends, end))
        return WEIGHT * (WEIGHT * unplaced + others + before_next);
    return unplaced + before_next + (goal.open ? 0 : WEIGHT * others);
}

static int line_disorder(const Needs *needs, const Parking *parking, int line)
{
    const End west = west_end(line);
    const End east = other_end(west);
    const int from_west = end_disorder(needs, parking, west);
    const int from_east = end_disorder(needs, parking, east);
    if (needs->goals[line].open)
        return from_west + from_east;
    if (has_bit(needs->dead_ends, west))
        return from_west;
    return has_bit(needs->dead_ends, east) ? from_east : min_int(from_west, from_east);
}

int needs_disorder(const Needs *needs, Position position)
{
    const Parking parking = parking_unpack(position);
    int disorder = WEIGHT * count_bits(needs->all & ~needs_met(needs, &parking));
    for (int line = 0; line < YARD_LINES_MAX; line++)
        disorder += line_disorder(needs, &parking, line);
    return disorder;
}

static Lacks find_lacks(const Yard *yard, Position position, bool ordered)
{
    Needs needs;
    list_needs(&needs, yard, ordered);
    const Parking parking = parking_unpack(position);
    unsigned lacking = needs.all & ~needs_met(&needs, &parking);
    Lacks lacks = {.ordered = ordered};
    for (int part = 0; part < 2 * yard->lines; part++) {
        const LineGoal goal = needs.goals[part / 2];
        for (Train rest = part % 2 ? goal.east : goal.west; rest.length > 1;
             rest = train_tail(rest, 1)) {
            const unsigned unmet = lacking & needs.pairs[train_head(rest, 2).cars];
            lacking ^= unmet & -unmet;
            if (unmet)
                lacks.couplings[lacks.coupling_count++] = train_head(rest, 2);
        }
    }
    for (int line = 0; line < yard->lines; line++)
        if (lacking & needs.lines[line])
            lacks.lines |= 1U << line;
    return lacks;
}

Lacks yard_lacks(const Yard *yard, Position position)
{
    return find_lacks(yard, position, keeps_order(yard));
}

int yard_lacking_couplings(const Yard *yard, Position position, Train pairs[YARD_CARS_MAX])
{
    const Lacks lacks = find_lacks(yard, position, false);
    memcpy(pairs, lacks.couplings, sizeof lacks.couplings);
    return lacks.coupling_count;
}

int yard_count_lacks(const Yard *yard, Position position)
{
    Needs needs;
    list_needs(&needs, yard, keeps_order(yard));
    return needs_lacking(&needs, position);
}
