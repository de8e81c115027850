/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/canonical.h"

#include <string.h>

void canonical_init(CanonicalYard *canonical, const Yard *original)
{
    *canonical = (CanonicalYard){.yard = *original};
    const Train named = position_cars(original->goal);
    Car next = 1;
    for (int i = 0; i < named.length; i++)
        if (!canonical->renamed[train_car(named, i)])
            canonical->renamed[train_car(named, i)] = next++;
    for (int car = 1; car <= YARD_CARS_MAX; car++)
        if (!canonical->renamed[car])
            canonical->renamed[car] = next;

    Yard *yard = &canonical->yard;
    yard->puzzle.title = yard->puzzle.note = nullptr;
    memset(yard->letters, 0, sizeof yard->letters);
    yard->puzzle.start = canonical_position(canonical, original->puzzle.start);
    yard->goal = canonical_position(canonical, original->goal);
}

Position canonical_position(const CanonicalYard *canonical, Position original)
{
    const Train cars = position_cars(original);
    Train renamed = {};
    for (int i = 0; i < cars.length; i++)
        renamed = train_append(renamed, canonical->renamed[train_car(cars, i)]);
    return position_with_cars(original, renamed);
}

Position canonical_restore(const CanonicalYard *canonical, const Yard *original, Position position)
{
    uint64_t left = train_census(position_cars(original->puzzle.start));
    const Train renamed = position_cars(position);
    Train cars = {};
    for (int i = 0; i < renamed.length; i++) {
        Car car = 1;
        while (canonical->renamed[car] != train_car(renamed, i) || census_count(left, car) == 0)
            car++;
        left -= census_of(car);
        cars = train_append(cars, car);
    }
    return position_with_cars(position, cars);
}

bool canonical_same_goal(const Yard *a, const Yard *b)
{
    return a->goal == b->goal && a->lines == b->lines && a->link_count == b->link_count &&
           a->open_lines == b->open_lines &&
           memcmp(a->links, b->links, (size_t)a->link_count * sizeof(Link)) == 0 &&
           memcmp(a->rooms, b->rooms, sizeof a->rooms) == 0 &&
           memcmp(a->before_star, b->before_star, sizeof a->before_star) == 0 &&
           train_census(position_cars(a->puzzle.start)) ==
               train_census(position_cars(b->puzzle.start));
}
