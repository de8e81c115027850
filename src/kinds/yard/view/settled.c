/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/settled.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/groups.h"
#include "kinds/yard/rooms/reach.h"

enum { PROOF_SIZE_MAX = 400 }; /* shapes times links */

/* How many cars, counted from an end, stand as the goal asks. */
static int count_in_place(const Yard *yard, End end)
{
    return train_cars_in_place(parking_unpack(yard->puzzle.start).from[end],
                               line_goal_from(yard_line_goal(yard, end_line(end)), end));
}

static Position without_cars(Position position, End end, int count)
{
    Parking parking = parking_unpack(position);
    parking_set(&parking, end, train_tail(parking.from[end], count));
    return parking_pack(&parking);
}

/* The puzzle that is left if `count` cars at an end never move. They block that end. */
static Yard yard_beyond(const Yard *yard, End end, int count)
{
    const int line = end_line(end);
    Yard rest = *yard;
    rest.puzzle.start = without_cars(yard->puzzle.start, end, count);
    rest.goal = without_cars(yard->goal, end, count);
    if (has_bit(yard->open_lines, line) && !end_is_east(end))
        rest.before_star[line] -= (uint8_t)count;
    if (yard->rooms[line])
        rest.rooms[line] -= (uint8_t)count;
    const bool full = yard->rooms[line] == count;
    for (int link = rest.link_count - 1; link >= 0; link--)
        if (link_touches(rest.links[link], end) ||
            (full && link_touches(rest.links[link], other_end(end))))
            yard_remove_link(&rest, link);
    return rest;
}

static bool is_surely_possible(const Yard *yard)
{
    if (yard_is_plain(yard))
        return yard_is_possible(yard, yard->puzzle.start);
    return yard_is_goal(&yard->puzzle, yard->puzzle.start) ||
           (yard_shapes(yard, nullptr) * yard->link_count <= PROOF_SIZE_MAX &&
            yard_can_be_won(yard, yard->puzzle.start));
}

/* Takes out of the puzzle as many cars at an end as can stay, and returns their number. */
static int settle_end(Yard *yard, End end)
{
    for (int count = count_in_place(yard, end); count > 0; count--) {
        const Yard rest = yard_beyond(yard, end, count);
        if (is_surely_possible(&rest)) {
            *yard = rest;
            return count;
        }
    }
    return 0;
}

static Settled find_settled(const Yard *yard, Position position)
{
    Yard rest = *yard;
    rest.puzzle.start = position;
    Settled settled = {};
    /* Buffers first, since cars that stand against them block nothing. */
    for (int linked = 0; linked < 2; linked++)
        for (End end = 0; end < west_end(yard->lines); end++)
            if ((yard_neighbours(yard, end) != 0) == linked)
                settled.cars[end] = settle_end(&rest, end);
    return settled;
}

Settled yard_settled(const Yard *yard, Position position)
{
    static struct {
        unsigned char yard[sizeof(Yard)];
        Position position;
        Settled settled;
    } last;
    /* Padding that differs costs only a second proof. */
    const unsigned char *const bytes = (const unsigned char *)yard;
    if (memcmp(last.yard, bytes, sizeof last.yard) != 0 || last.position != position) {
        memcpy(last.yard, bytes, sizeof last.yard);
        last.position = position;
        last.settled = find_settled(yard, position);
    }
    return last.settled;
}
