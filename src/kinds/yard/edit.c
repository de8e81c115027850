/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/edit.h"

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
        return NULL;
    if (end_line(a) == end_line(b)) {
        error_set(error, ERROR_REFUSED, "an exchange line must join two different lines");
        return NULL;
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

const PuzzleEdit yard_edits[] = {
    {"link", "END END", "lay or take up an exchange line, in a copy of the puzzle", "link 0E 1W",
     toggle_link},
    {0},
};
