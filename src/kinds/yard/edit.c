/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/edit.h"

#include <strings.h>

#include "base/number.h"
#include "kinds/yard/format.h"

static bool parse_own_end(const Yard *yard, const char *word, End *end, Error *error)
{
    if (yard_parse_end(word, end) && end_line(*end) < yard->lines)
        return true;
    return REFUSE(error, "%s is not an end: give one from 0W to %dE", label_quoted(word).text,
                  yard->lines - 1);
}

static Puzzle *toggle_link(const Puzzle *puzzle, const char *first, const char *second, Text *said,
                           Error *error)
{
    End a = 0;
    End b = 0;
    if (!parse_own_end(yard_of(puzzle), first, &a, error) ||
        !parse_own_end(yard_of(puzzle), second, &b, error))
        return nullptr;
    if (end_line(a) == end_line(b)) {
        error_set(error, ERROR_REFUSED, "an exchange line must join two different lines");
        return nullptr;
    }
    Yard *yard = puzzle_copy(puzzle);
    const int link = yard_find_link(yard, a, b);
    if (link < 0)
        yard_add_link(yard, a, b);
    else
        yard_remove_link(yard, link);
    text_printf(said, "%s the exchange line %s-%s.", link < 0 ? "Laid" : "Took up",
                yard_name_end(a).text, yard_name_end(b).text);
    return &yard->puzzle;
}

static bool parse_room(const Yard *yard, const char *first, const char *second, int *line,
                       int *room, Error *error)
{
    if (!number_parse(first, 0, yard->lines - 1, line))
        return REFUSE(error, "%s is not a line: give one from 0 to %d", label_quoted(first).text,
                      yard->lines - 1);
    *room = 0;
    if (strcasecmp(second, "none") != 0 && !number_parse(second, 1, YARD_CARS_MAX, room))
        return REFUSE(error, "%s is not a room: give 1 to %d cars, or none",
                      label_quoted(second).text, YARD_CARS_MAX);
    if (*room == yard->rooms[*line])
        return REFUSE(error, "line %d has %s already", *line, *room ? "that room" : "no limit");
    const int cars = yard_cars_to_fit(yard, *line);
    const Parking start = parking_unpack(yard->puzzle.start);
    if (*room > 0 && *room < cars)
        return REFUSE(error, "the %s has %d cars on line %d, so it needs room for that many",
                      parking_train(&start, *line).length == cars ? "start" : "goal", cars, *line);
    return true;
}

static Puzzle *set_room(const Puzzle *puzzle, const char *first, const char *second, Text *said,
                        Error *error)
{
    int line = 0;
    int room = 0;
    if (!parse_room(yard_of(puzzle), first, second, &line, &room, error))
        return nullptr;
    Yard *yard = puzzle_copy(puzzle);
    yard->rooms[line] = (uint8_t)room;
    if (room)
        text_printf(said, "Line %d now has room for %d car%s.", line, room, plural(room));
    else
        text_printf(said, "Line %d now has room for any number of cars.", line);
    return &yard->puzzle;
}

const PuzzleEdit yard_edits[] = {
    {"link", "END END", "lay or take up an exchange line, in a copy of the puzzle", "link 0E 1W",
     toggle_link},
    {"room", "LINE N|none", "set how many cars a line has room for, in a copy of the puzzle",
     "room 0 3", set_room},
    {},
};
