/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/edit.h"

#include "base/number.h"
#include "kinds/weather/format.h"

static Puzzle *toggle_festival(const Puzzle *puzzle, const char *first, const char *second,
                               Text *said, Error *error)
{
    int day = 0;
    int area = 0;
    if (!number_parse(first, 1, weather_of(puzzle)->days, &day) ||
        !number_parse(second, 1, AREAS, &area)) {
        error_set(error, ERROR_REFUSED, "give a day from 1 to %d and an area from 1 to %d",
                  weather_of(puzzle)->days, AREAS);
        return nullptr;
    }
    Weather *weather = puzzle_copy(puzzle);
    weather->festivals[day] ^= (Areas)(1U << (area - 1));
    text_printf(said, "%s festival in area %d on day %d.",
                has_bit(weather->festivals[day], area - 1) ? "Added a" : "Cancelled the", area,
                day);
    return &weather->puzzle;
}

const PuzzleEdit weather_edits[] = {
    {"festival", "DAY AREA", "add or cancel a festival, in a copy of the puzzle", "festival 3 16",
     toggle_festival},
    {},
};
