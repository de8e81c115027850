/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/way.h"

void query_offer(Query *query, const Way *way)
{
    if (way->moves < query->bounds.beat) {
        query->bounds.beat = way->moves;
        query->best = *way;
    }
}

void way_add(Way *way, Position position)
{
    if (position != way_end(way))
        way->positions[++way->moves] = position;
}

void way_reverse(Way *way)
{
    for (int first = 0, last = way->moves; first < last; first++, last--) {
        const Position position = way->positions[first];
        way->positions[first] = way->positions[last];
        way->positions[last] = position;
    }
}

unsigned group_dead_ends(const Group *group)
{
    unsigned ends = (1U << YARD_ENDS_MAX) - 1;
    for (const Link *link = group->links; link < group->links + group->link_count; link++)
        ends &= ~(1U << link->a | 1U << link->b);
    return ends;
}

int group_neighbours(const Group *group, Position position, Position neighbours[STEPS_MAX])
{
    const Parking before = parking_unpack(position);
    int count = 0;
    for (const Link *link = group->links; link < group->links + group->link_count; link++) {
        const Train coupled = parking_couple(&before, *link);
        Parking after = before;
        for (int kept = 0; kept <= coupled.length; kept++)
            if (kept != before.from[link->a].length) {
                parking_cut(&after, *link, coupled, kept);
                neighbours[count++] = parking_pack(&after);
            }
    }
    return count;
}
