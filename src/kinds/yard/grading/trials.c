/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/grading/trials.h"

#include <string.h>

#include "base/number.h"
#include "kinds/yard/generator.h"

static YardSize choose_size(TrialSize trial, Random *random)
{
    static const YardSize least[] = {{2, 1, 1, 0}, {2, 1, 2, 0}, {3, 2, 5, 0}, {4, 3, 10, 0}};
    static const YardSize most[] = {{2, 4, 3, 0}, {4, 5, 5, 0}, {4, 8, 10, 0}, {4, 24, 10, 0}};
    YardSize size = {.lines = random_between(random, least[trial].lines, most[trial].lines)};
    size.links = random_between(random, least[trial].links,
                                min_int(most[trial].links, yard_links_possible(size.lines)));
    if (trial == TRIAL_LARGEST && random_chance(random, 30))
        size.links = most[trial].links;
    size.cars = random_between(random, least[trial].cars, most[trial].cars);
    size.kinds = random_chance(random, 70) ? size.cars : random_between(random, 1, size.cars);
    return size;
}

/* One long train is the boundary case for a line's room and for moving a whole train. */
static void gather_on_one_line(Yard *yard, Random *random)
{
    Parking parking = {};
    parking_set(&parking, west_end(random_below(random, yard->lines)),
                position_cars(yard->puzzle.start));
    yard->puzzle.start = yard->goal = parking_pack(&parking);
}

/* Catches programs that assume the first few letters. */
static void reletter(Yard *yard, Random *random)
{
    char alphabet[] = "abcdefghijklmnopqrstuvwxyz";
    random_shuffle(random, alphabet, (int)strlen(alphabet), 1);
    memcpy(yard->letters + 1, alphabet, strlen(yard->letters + 1));
}

/* The longest train that there can be, moved whole or nearly so. Few links keep it quick. */
static Yard *boundary_yard(Random *random)
{
    YardSize size = {.lines = random_between(random, 2, 3),
                     .cars = YARD_CONTEST_CARS,
                     .kinds = YARD_CONTEST_CARS};
    size.links = random_between(random, 1, 3);
    Yard *yard = yard_random(size, random);
    gather_on_one_line(yard, random);
    for (int moves = random_between(random, 1, 2); moves > 0; moves--) {
        Step steps[STEPS_MAX];
        const int count = yard_steps(&yard->puzzle, yard->goal, steps);
        const int cars = YARD_CONTEST_CARS - random_chance(random, 30);
        random_shuffle(random, steps, count, sizeof *steps);
        for (int i = 0; i < count; i++)
            if (shunt_unpack(steps[i].move).cars == cars)
                yard->goal = steps[i].position;
    }
    return yard;
}

static Yard *wandered_yard(TrialSize size, Random *random)
{
    Yard *yard = yard_random(choose_size(size, random), random);
    if (random_chance(random, 25))
        gather_on_one_line(yard, random);
    if (random_chance(random, 30))
        reletter(yard, random);
    yard->written_backwards = random_chance(random, 30);
    const bool deepest = size == TRIAL_LARGEST || random_chance(random, 40);
    yard_wander(yard, random_between(random, deepest ? YARD_CONTEST_PAR : 1, YARD_CONTEST_PAR),
                random);
    return yard;
}

Puzzle *yard_trial(TrialSize size, Random *random)
{
    for (;;) {
        const bool boundary = size == TRIAL_SMALL && random_chance(random, 15);
        Yard *yard = boundary ? boundary_yard(random) : wandered_yard(size, random);
        if (yard->goal != yard->puzzle.start)
            return &yard->puzzle;
        puzzle_free(&yard->puzzle);
    }
}
