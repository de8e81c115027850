/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/symmetry.h"

#include "base/number.h"

Symmetry symmetry_none(const Group *group)
{
    Symmetry symmetry = {.order = 1};
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        symmetry.entries[line] = west_end(line);
        symmetry.first_twin[line] = (uint8_t)line;
    }
    for (int i = 0; i < group->line_count; i++)
        symmetry.entries[end_line(group->entries[i])] = group->entries[i];
    return symmetry;
}

/* Where `end` goes when the lines with these two entries change places. */
static End swapped(End end, End first, End second)
{
    const bool moves = end_line(end) == end_line(first) || end_line(end) == end_line(second);
    return moves ? end ^ first ^ second : end;
}

static bool can_swap(const Group *group, End first, End second)
{
    unsigned neighbours[YARD_ENDS_MAX] = {};
    for (const Link *link = group->links; link < group->links + group->link_count; link++) {
        neighbours[link->a] |= 1U << link->b;
        neighbours[link->b] |= 1U << link->a;
    }
    for (const Link *link = group->links; link < group->links + group->link_count; link++) {
        const End a = swapped(link->a, first, second);
        const End b = swapped(link->b, first, second);
        /* A swap that turned a link round would give each of its couplings two keys. */
        if (!has_bit(neighbours[a], b) || a == link->b)
            return false;
    }
    return true;
}

Symmetry symmetry_find(const Group *group, Position goal)
{
    Symmetry symmetry = symmetry_none(group);
    const Parking parking = parking_unpack(goal);
    unsigned empty = 0;
    for (int i = 0; i < group->line_count; i++)
        empty |= (unsigned)(parking.from[group->entries[i]].length == 0)
                 << end_line(group->entries[i]);
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        int twins = 1;
        for (int other = line - 1; other >= 0 && has_bit(empty, line); other--)
            if (has_bit(empty, other) &&
                can_swap(group, symmetry.entries[line], symmetry.entries[other])) {
                symmetry.first_twin[line] = (uint8_t)other;
                twins++;
            }
        symmetry.order *= twins;
    }
    return symmetry;
}

int symmetry_role(const Symmetry *symmetry, End end)
{
    const int line = end_line(end);
    return symmetry->first_twin[line] + (end == symmetry->entries[line] ? YARD_LINES_MAX : 0);
}

Position symmetry_canonical(const Symmetry *symmetry, Position position)
{
    if (symmetry->order == 1)
        return position;
    Parking parking = parking_unpack(position);
    for (int line = 0; line < YARD_LINES_MAX; line++)
        for (int other = line + 1; other < YARD_LINES_MAX; other++) {
            const Train train = parking.from[symmetry->entries[line]];
            const Train twin = parking.from[symmetry->entries[other]];
            if (symmetry->first_twin[line] == symmetry->first_twin[other] &&
                twin.cars < train.cars) {
                parking_set(&parking, symmetry->entries[line], twin);
                parking_set(&parking, symmetry->entries[other], train);
            }
        }
    return parking_pack(&parking);
}
