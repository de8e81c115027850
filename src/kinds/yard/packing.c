/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A yard is its number of lines, a bit for each exchange line that it could have, each line's start
 * and room, and each line's goal. */
#include "kinds/yard/packing.h"

#include <string.h>

#include "kinds/yard/format.h"

enum { LINES_BITS = 3, ROOM_BITS = 4, SYMBOL_BITS = 5 };
enum { END_OF_ROW = 0, CAPITAL = 31 };

static const char symbols[1 << SYMBOL_BITS] = "?abcdefghijklmnopqrstuvwxyz*???";

static void pack_row(const char *row, Bits *bits)
{
    for (; *row; row++) {
        if (*row >= 'A' && *row <= 'Z')
            bits_add(bits, CAPITAL, SYMBOL_BITS);
        bits_add(bits, (uint32_t)(strchr(symbols, *row | ' ') - symbols), SYMBOL_BITS);
    }
    bits_add(bits, END_OF_ROW, SYMBOL_BITS);
}

static void unpack_row(Bits *bits, Text *text)
{
    const size_t before = text->length;
    for (uint32_t symbol = 0; (symbol = bits_take(bits, SYMBOL_BITS)) != END_OF_ROW;)
        text_printf(text, "%c",
                    symbol == CAPITAL ? 'A' - 1 + (int)bits_take(bits, SYMBOL_BITS)
                                      : symbols[symbol]);
    if (text->length == before)
        text_add(text, "-");
}

static void pack(const Puzzle *puzzle, Bits *bits)
{
    const Yard *yard = yard_of(puzzle);
    bits_add(bits, (uint32_t)yard->lines, LINES_BITS);
    for (End a = 0; a < west_end(yard->lines); a++)
        for (End b = west_end(end_line(a) + 1); b < west_end(yard->lines); b++)
            bits_add(bits, yard_find_link(yard, a, b) >= 0, 1);
    const Lettering start = yard_lettering(yard, puzzle->start);
    for (int line = 0; line < yard->lines; line++) {
        pack_row(start.line[line], bits);
        bits_add(bits, yard->rooms[line], ROOM_BITS);
    }
    const Lettering goal = yard_goal_lettering(yard);
    for (int line = 0; line < yard->lines; line++)
        pack_row(goal.line[line], bits);
}

static void unpack(Bits *bits, Text *text)
{
    const int lines = (int)bits_take(bits, LINES_BITS);
    Text links = {};
    int link_count = 0;
    for (End a = 0; a < west_end(lines); a++)
        for (End b = west_end(end_line(a) + 1); b < west_end(lines); b++)
            if (bits_take(bits, 1)) {
                text_printf(&links, "%s %s\n", yard_name_end(a).text, yard_name_end(b).text);
                link_count++;
            }
    text_printf(text, "%d %d\n%s", lines, link_count, text_string(&links));
    text_free(&links);
    for (int row = 0; row < 2 * lines; row++) {
        unpack_row(bits, text);
        const int room = row < lines ? (int)bits_take(bits, ROOM_BITS) : 0;
        if (room)
            text_printf(text, "/%d", room);
        text_add(text, "\n");
    }
}

const PackingOps yard_packing = {.tag = 'y', .pack = pack, .unpack = unpack};
