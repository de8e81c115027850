/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>

#include "catalog/puzzle_list.h"
#include "formats/code.h"
#include "fuzz/targets.h"
#include "kinds/kinds.h"
#include "puzzle/format.h"
#include "puzzle/packing.h"

static void require_round_trip(const Puzzle *puzzle)
{
    Text code = {};
    Error error;
    require(code_write(puzzle, &code) && code_resembles(code.bytes));
    Puzzle *again = code_read(code.bytes, &error);
    require(again && puzzle_fingerprint(again) == puzzle_fingerprint(puzzle));
    puzzle_free(again);
    text_free(&code);
}

static void feed_packing(const PackingOps *packing, const char *bytes, size_t count)
{
    Bits bits = {};
    for (size_t i = 0; i < count + count % 2; i++)
        bits_add(&bits, i < count ? (unsigned char)bytes[i] : 0, 8);
    Text text = {};
    PuzzleList list = {};
    Error error;
    packing->unpack(&bits, &text);
    if (puzzle_list_read_memory(&list, "fuzz", text.bytes, text.length, &error) && list.count > 0)
        require_round_trip(list.entries[0].puzzle);
    puzzle_list_free(&list);
    text_free(&text);
    bits_free(&bits);
}

/* Few changed codes pass their check, so the bytes also go straight to what lies behind it. */
void feed_codes(const char *bytes, size_t count)
{
    Error error;
    char *word = strndup(bytes, count);
    const bool resembles = code_resembles(word);
    Puzzle *puzzle = code_read(word, &error);
    if (puzzle) {
        require(resembles);
        require_round_trip(puzzle);
    }
    puzzle_free(puzzle);
    free(word);
    for (int i = 0; i < kind_count; i++)
        if (kinds[i]->packing)
            feed_packing(kinds[i]->packing, bytes, count);
}
