/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/progress.h"

#include "base/number.h"

/* The same for a pair in either order. */
static int pair_index(Train cars)
{
    const Car first = train_car(cars, 0);
    const Car second = train_car(cars, 1);
    return min_int(first, second) * CAR_CODES + max_int(first, second);
}

int yard_lacking_couplings(const Yard *yard, Position position, Train pairs[YARD_CARS_MAX])
{
    uint8_t at_hand[CAR_CODES * CAR_CODES] = {0};
    const Parking parking = parking_unpack(position);
    for (int line = 0; line < yard->lines; line++)
        for (Train rest = parking_train(&parking, line); rest.length > 1;
             rest = train_tail(rest, 1))
            at_hand[pair_index(rest)]++;
    int count = 0;
    for (int part = 0; part < 2 * yard->lines; part++) {
        const LineGoal goal = yard_line_goal(yard, part / 2);
        for (Train rest = part % 2 ? goal.east : goal.west; rest.length > 1;
             rest = train_tail(rest, 1))
            if (at_hand[pair_index(rest)] > 0)
                at_hand[pair_index(rest)]--;
            else
                pairs[count++] = train_head(rest, 2);
    }
    return count;
}
