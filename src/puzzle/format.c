/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "puzzle/format.h"

#include "base/random.h"

uint64_t puzzle_fingerprint(const Puzzle *puzzle)
{
    Text text = {};
    puzzle->kind->format->write(puzzle, &text);
    const uint64_t fingerprint = hash_string(0, text_string(&text));
    text_free(&text);
    return fingerprint;
}
