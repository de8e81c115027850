/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two cars can stand wherever any two of their orbit do, so one position of each shape tells all.
 */
#include "kinds/yard/rooms/freedom.h"

#include <stdlib.h>

#include "kinds/yard/rooms/canonical.h"
#include "kinds/yard/rooms/reach.h"

/* By the numbers of two cars. A car that is paired with itself has its own lines. */
typedef uint32_t PairLines[YARD_CARS_MAX + 1][YARD_CARS_MAX + 1];

static void note_sample(PairLines seen, Position sample)
{
    const Train cars = position_cars(sample);
    int lines[YARD_CARS_MAX];
    for (int i = 0; i < cars.length; i++)
        lines[i] = position_line_of(sample, i);
    for (int i = 0; i < cars.length; i++)
        for (int j = 0; j < cars.length; j++)
            if (lines[i] != lines[j] || i <= j)
                seen[train_car(cars, i)][train_car(cars, j)] |= pair_of_lines(lines[i], lines[j]);
}

static bool spread_along(PairLines seen, Permutation generator)
{
    bool grew = false;
    for (int a = 1; a <= generator.length; a++)
        for (int b = 1; b <= generator.length; b++) {
            uint32_t *image = &seen[train_car(generator, a - 1)][train_car(generator, b - 1)];
            grew |= (seen[a][b] & ~*image) != 0;
            *image |= seen[a][b];
        }
    return grew;
}

void freedom_init(Freedom *freedom, const Yard *yard, Position from)
{
    Reach *reach = reach_new(yard, from);
    const Train cars = position_cars(from);
    *freedom =
        (Freedom){.orders = permutation_count(cars.length), .orders_reached = reach->group.order};
    PairLines seen = {};
    for (int i = 0; i < reach->shape_count; i++) {
        note_sample(seen, reach->samples[i]);
        freedom->has_goal_shape |= goal_in_shape(yard, reach->samples[i], &(Train){});
    }
    const Stabilizer *whole = &reach->group.levels[0];
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < whole->generator_count; i++)
            grew |= spread_along(seen, whole->generators[i]);
    }
    free(reach);

    for (int i = 0; i < cars.length; i++) {
        for (int line = 0; line < yard->lines; line++)
            freedom->lines[i] |= (unsigned)((seen[i + 1][i + 1] & pair_of_lines(line, line)) != 0)
                                 << line;
        for (int j = 0; j < cars.length; j++)
            freedom->pairs[train_car(cars, i)][train_car(cars, j)] |=
                i == j ? 0 : seen[i + 1][j + 1];
    }
}

/* Whether moves could bring the last car to an earlier place that has a higher one, and leave the
 * cars before that place as they are. */
static bool can_be_lowered(const PermutationGroup *group, Train cars)
{
    const Car last = train_car(cars, cars.length - 1);
    for (int place = 0; place < cars.length; place++)
        if (train_car(cars, place) > last && group->levels[place].sending[cars.length].length > 0)
            return true;
    return false;
}

/* Orders that moves lead between are won or lost together, so only the lowest need be tried. `left`
 * is a census of the cars that are still to follow `cars`. */
static bool wins_every_sequel(const Yard *yard, const PermutationGroup *group, Train cars,
                              uint64_t left)
{
    if (left == 0)
        return yard_can_be_won(yard, position_with_cars(yard->puzzle.start, cars));
    for (int car = 1; car <= YARD_CARS_MAX; car++) {
        const Train longer = train_append(cars, (Car)car);
        if (census_count(left, (Car)car) > 0 && !can_be_lowered(group, longer) &&
            !wins_every_sequel(yard, group, longer, left - census_of((Car)car)))
            return false;
    }
    return true;
}

bool yard_wins_every_order(const Yard *yard)
{
    CanonicalYard canonical;
    canonical_init(&canonical, yard);
    const Position start = canonical.yard.puzzle.start;
    Reach *reach = reach_new(yard, start);
    const bool wins = wins_every_sequel(&canonical.yard, &reach->group, (Train){},
                                        train_census(position_cars(start)));
    free(reach);
    return wins;
}
