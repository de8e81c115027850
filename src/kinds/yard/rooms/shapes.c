/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/rooms/shapes.h"

#include "base/number.h"

static int park_from(const Yard *yard, int line, Train cars, Parking *parking, Position *shapes)
{
    const int most = min_int(cars.length, yard_room(yard, line));
    if (line == yard->lines - 1) {
        parking_set(parking, west_end(line), cars);
        if (shapes && most == cars.length)
            *shapes = parking_pack(parking);
        return most == cars.length;
    }
    int count = 0;
    for (int here = 0; here <= most; here++) {
        parking_set(parking, west_end(line), train_head(cars, here));
        count += park_from(yard, line + 1, train_tail(cars, here), parking,
                           shapes ? shapes + count : nullptr);
    }
    return count;
}

int yard_shapes(const Yard *yard, Position shapes[SHAPES_MAX])
{
    const Train cars = position_cars(shape_of(yard->puzzle.start));
    return park_from(yard, 0, cars, &(Parking){}, shapes);
}
