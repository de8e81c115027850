/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/sorting.h"

#include "base/number.h"

/* An end, and two ends that it leads to. A track or a ring has no such thing. */
typedef struct {
    End hub, left, right;
} Fork;

static Train train_at(const Way *way, End end)
{
    return parking_unpack(way_end(way)).from[end];
}

static void shunt(Way *way, End from, End to, int cars)
{
    Parking parking = parking_unpack(way_end(way));
    const Link link = {from, to};
    parking_cut(&parking, link, parking_couple(&parking, link), parking.from[from].length - cars);
    way_add(way, parking_pack(&parking));
}

/* The first end from `least` on that `end` leads to, or YARD_ENDS_MAX. */
static End neighbour_from(const Group *group, End end, End least)
{
    End first = YARD_ENDS_MAX;
    for (const Link *link = group->links; link < group->links + group->link_count; link++) {
        const End other = link->a == end ? link->b : link->a;
        if (link_touches(*link, end) && other >= least && other < first)
            first = other;
    }
    return first;
}

static Fork find_fork(const Group *group)
{
    for (End hub = 0;; hub++) {
        const End left = neighbour_from(group, hub, 0);
        const End right = neighbour_from(group, hub, left + 1);
        if (right < YARD_ENDS_MAX)
            return (Fork){hub, left, right};
    }
}

/* Brings to a line the cars of all lines beyond it, along a spanning tree. */
static void gather(const Group *group, int line, unsigned *visited, Way *way)
{
    *visited |= 1U << line;
    for (const Link *link = group->links; link < group->links + group->link_count; link++) {
        const End near = end_line(link->a) == line ? link->a : link->b;
        const End far = near == link->a ? link->b : link->a;
        if (end_line(near) == line && !has_bit(*visited, end_line(far))) {
            gather(group, end_line(far), visited, way);
            shunt(way, far, near, train_at(way, far).length);
        }
    }
}

/* Selection sort, from the far end of the hub's line. Both trains are as met from the hub. */
static void sort_at_fork(Fork fork, Train wanted, Way *way)
{
    for (int unsorted = wanted.length; unsorted > 1; unsorted--) {
        const Train train = train_at(way, fork.hub);
        int above = unsorted - 1;
        while (train_car(train, above) != train_car(wanted, unsorted - 1))
            above--;
        const int below = unsorted - above - 1;
        if (below == 0)
            continue;
        shunt(way, fork.hub, fork.left, above + 1);
        shunt(way, fork.hub, fork.right, below);
        shunt(way, fork.left, fork.hub, above + 1);
        shunt(way, fork.right, fork.hub, below);
    }
}

/* Sends cars round a ring until they stand as wanted. Both trains are as met from `end`. */
static void rotate(const Group *group, End end, Train wanted, Way *way)
{
    const Train train = train_at(way, end);
    int cars = 0;
    while (train_join(train_tail(train, cars), train_head(train, cars)).cars != wanted.cars)
        cars++;
    for (int i = 0; i < group->line_count && cars > 0; i++) {
        const End next = neighbour_from(group, end, 0);
        shunt(way, end, next, cars);
        end = other_end(next);
    }
}

Way way_by_sorting(const Group *group, Position start, Position goal)
{
    const Fork fork =
        group->shape == SHAPE_FORKED ? find_fork(group) : (Fork){.hub = group->entries[0]};
    Way way = {.positions = {start}};
    Way back = {.positions = {goal}};
    gather(group, end_line(fork.hub), &(unsigned){}, &way);
    gather(group, end_line(fork.hub), &(unsigned){}, &back);
    if (group->shape == SHAPE_FORKED)
        sort_at_fork(fork, train_at(&back, fork.hub), &way);
    else
        rotate(group, fork.hub, train_at(&back, fork.hub), &way);
    for (int i = back.moves; i >= 0; i--)
        way_add(&way, back.positions[i]);
    return way;
}
