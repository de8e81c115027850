/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rules.h"

#include <string.h>

/* A position holds all the cars, line after line, and above them the length of each line but the
 * last, which has whatever cars remain. */
enum { LENGTHS_SHIFT = YARD_CARS_MAX * CAR_BITS, FIELD_BITS = 4, FIELD_MASK = 0xF };

_Static_assert(YARD_CARS_MAX * 4 * (YARD_LINES_MAX - 1) <= STEPS_MAX, "every move must fit");

Position parking_pack(const Parking *parking)
{
    Train all = {0};
    uint64_t lengths = 0;
#pragma GCC unroll 5
    for (int line = 0; line < YARD_LINES_MAX; line++) {
        all = train_join(all, parking_train(parking, line));
        lengths |= (uint64_t)parking_train(parking, line).length << line * FIELD_BITS;
    }
    return lengths << LENGTHS_SHIFT | all.cars;
}

Train position_cars(Position position)
{
    return train_of(position & ((UINT64_C(1) << LENGTHS_SHIFT) - 1));
}

Parking parking_unpack(Position position)
{
    Parking parking;
    Train rest = position_cars(position);
    for (int line = 0; line < YARD_LINES_MAX - 1; line++) {
        const int length = (int)(position >> (LENGTHS_SHIFT + line * FIELD_BITS) & FIELD_MASK);
        parking_set(&parking, west_end(line), train_head(rest, length));
        rest = train_tail(rest, length);
    }
    parking_set(&parking, west_end(YARD_LINES_MAX - 1), rest);
    return parking;
}

/* Five bits a field: a typed move may name any line up to 9, to be refused with a reason. */
Move shunt_pack(Shunt shunt)
{
    return (Move)(shunt.from << 10 | shunt.to << 5 | shunt.cars);
}

Shunt shunt_unpack(Move move)
{
    return (Shunt){.from = (End)(move >> 10), .to = move >> 5 & 0x1F, .cars = move & 0x1F};
}

Yard *yard_new(int lines)
{
    Yard *yard = puzzle_new(&yard_kind, sizeof *yard);
    yard->lines = lines;
    yard->letters[0] = '-';
    return yard;
}

int yard_find_link(const Yard *yard, End a, End b)
{
    for (int link = 0; link < yard->link_count; link++)
        if (a != b && link_touches(yard->links[link], a) && link_touches(yard->links[link], b))
            return link;
    return -1;
}

static bool comes_before(Link first, Link second)
{
    return first.a != second.a ? first.a < second.a : first.b < second.b;
}

void yard_add_link(Yard *yard, End a, End b)
{
    if (yard_find_link(yard, a, b) >= 0)
        return;
    const Link link = a < b ? (Link){a, b} : (Link){b, a};
    int at = yard->link_count++;
    for (; at > 0 && comes_before(link, yard->links[at - 1]); at--)
        yard->links[at] = yard->links[at - 1];
    yard->links[at] = link;
}

void yard_remove_link(Yard *yard, int link)
{
    yard->link_count--;
    memmove(&yard->links[link], &yard->links[link + 1],
            (size_t)(yard->link_count - link) * sizeof(Link));
}

unsigned yard_neighbours(const Yard *yard, End end)
{
    unsigned ends = 0;
    for (int i = 0; i < yard->link_count; i++) {
        const Link link = yard->links[i];
        if (link_touches(link, end))
            ends |= 1U << (link.a == end ? link.b : link.a);
    }
    return ends;
}

int yard_steps(const Puzzle *puzzle, Position position, Step steps[STEPS_MAX])
{
    const Yard *yard = yard_of(puzzle);
    const Parking before = parking_unpack(position);
    int count = 0;
    for (int i = 0; i < yard->link_count; i++) {
        const Link link = yard->links[i];
        const Train coupled = parking_couple(&before, link);
        const int had = before.from[link.a].length;
        Parking after = before;
        for (int kept = 0; kept <= coupled.length; kept++) {
            if (kept == had)
                continue;
            parking_cut(&after, link, coupled, kept);
            const Shunt shunt = kept < had ? (Shunt){link.a, link.b, had - kept}
                                           : (Shunt){link.b, link.a, kept - had};
            steps[count++] =
                (Step){.position = parking_pack(&after), .move = shunt_pack(shunt), .cost = 1};
        }
    }
    return count;
}

bool yard_is_goal(const Puzzle *puzzle, Position position)
{
    return position == yard_goal(puzzle);
}

Position yard_goal(const Puzzle *puzzle)
{
    return yard_of(puzzle)->goal;
}
