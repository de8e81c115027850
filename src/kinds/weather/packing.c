/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A schedule is 16 bits for each day, the last area first. */
#include "kinds/weather/packing.h"

#include "kinds/weather/format.h"

static void pack(const Puzzle *puzzle, Bits *bits)
{
    const Weather *weather = weather_of(puzzle);
    for (int day = 1; day <= weather->days; day++)
        bits_add(bits, weather->festivals[day], AREAS);
}

static void unpack(Bits *bits, Text *text)
{
    Weather *weather = weather_new((int)(bits->count / AREAS));
    for (int day = 1; day <= weather->days; day++)
        weather->festivals[day] = (Areas)bits_take(bits, AREAS);
    weather_write(&weather->puzzle, text);
    puzzle_free(&weather->puzzle);
}

const PackingOps weather_packing = {.tag = 'w', .pack = pack, .unpack = unpack};
