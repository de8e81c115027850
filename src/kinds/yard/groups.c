/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/groups.h"

#include "base/number.h"

static bool is_entry(const Group *group, End end)
{
    for (int i = 0; i < group->line_count; i++)
        if (group->entries[i] == end)
            return true;
    return false;
}

static bool has_line(const Group *group, int line)
{
    return is_entry(group, west_end(line)) || is_entry(group, other_end(west_end(line)));
}

/* Adds the line of `entry` and, depth first, all that can be reached from it. */
static void gather(const Yard *yard, End entry, Group *group)
{
    if (has_line(group, end_line(entry)))
        return;
    group->entries[group->line_count++] = entry;
    for (unsigned ahead = yard_neighbours(yard, other_end(entry)); ahead; ahead &= ahead - 1)
        gather(yard, (End)lowest_bit(ahead), group);
    for (unsigned behind = yard_neighbours(yard, entry); behind; behind &= behind - 1)
        gather(yard, other_end((End)lowest_bit(behind)), group);
}

static void classify(const Yard *yard, Group *group)
{
    group->directed = true;
    unsigned used_ends = 0;
    for (int i = 0; i < yard->link_count; i++) {
        const Link link = yard->links[i];
        if (!has_line(group, end_line(link.a)))
            continue;
        group->links[group->link_count++] = is_entry(group, link.a) ? (Link){link.b, link.a} : link;
        group->directed &= is_entry(group, link.a) != is_entry(group, link.b);
        used_ends |= 1U << link.a | 1U << link.b;
    }
    if (count_bits(used_ends) < 2 * group->link_count)
        group->shape = SHAPE_FORKED;
    else
        group->shape = group->link_count == group->line_count ? SHAPE_RING : SHAPE_TRACK;
}

static Group group_from(const Yard *yard, End entry)
{
    Group group = {};
    gather(yard, entry, &group);
    classify(yard, &group);
    return group;
}

int yard_groups(const Yard *yard, Group groups[YARD_LINES_MAX])
{
    int count = 0;
    unsigned placed = 0;
    for (int line = 0; line < yard->lines; line++) {
        if (has_bit(placed, line))
            continue;
        Group group = group_from(yard, west_end(line));
        if (group.shape == SHAPE_TRACK) {
            /* A track must be read from its buffer stop, not from its middle. */
            int first = 0;
            while (yard_neighbours(yard, group.entries[first]))
                first++;
            group = group_from(yard, group.entries[first]);
        }
        placed |= group_lines(&group);
        groups[count++] = group;
    }
    return count;
}

unsigned group_lines(const Group *group)
{
    unsigned lines = 0;
    for (int i = 0; i < group->line_count; i++)
        lines |= 1U << end_line(group->entries[i]);
    return lines;
}

Position group_transplant(const Group *group, Position from, Position into)
{
    const Parking source = parking_unpack(from);
    Parking result = parking_unpack(into);
    for (int i = 0; i < group->line_count; i++)
        parking_set(&result, group->entries[i], source.from[group->entries[i]]);
    return parking_pack(&result);
}

Train group_cars(const Group *group, Position position)
{
    const Parking parking = parking_unpack(position);
    Train cars = {};
    for (int i = 0; i < group->line_count; i++)
        cars = train_join(cars, parking.from[group->entries[i]]);
    return cars;
}

static bool is_rotation(Train train, Train of)
{
    for (int turn = 0; turn <= train.length; turn++)
        if (train_join(train_tail(train, turn), train_head(train, turn)).cars == of.cars)
            return true;
    return false;
}

Obstacle group_obstacle(const Group *group, Position from, Position to)
{
    const Train have = group_cars(group, from);
    const Train want = group_cars(group, to);
    if (train_census(have) != train_census(want))
        return OBSTACLE_CARS;
    if (group->shape == SHAPE_TRACK && have.cars != want.cars)
        return OBSTACLE_ORDER;
    if (group->shape == SHAPE_RING && !is_rotation(have, want))
        return OBSTACLE_ORDER;
    return OBSTACLE_NONE;
}

bool yard_is_possible(const Yard *yard, Position from)
{
    Group groups[YARD_LINES_MAX];
    const int count = yard_groups(yard, groups);
    for (int i = 0; i < count; i++)
        if (group_obstacle(&groups[i], from, yard->goal) != OBSTACLE_NONE)
            return false;
    return true;
}
