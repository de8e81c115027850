/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A kind's puzzles as bits, for codes. */
#pragma once

#include "puzzle/puzzle.h"

/* Numbers of any width, one after another, highest bit first. {} is empty. */
typedef struct {
    Text bytes;
    size_t count; /* of bits written */
    size_t next;  /* the bit to read */
} Bits;

/* Codes open in every later release, so a packing never changes: a new one takes a new tag. */
typedef struct PackingOps {
    char tag; /* a code's third character: a lower-case letter other than i, l, o and u */
    void (*pack)(const Puzzle *puzzle, Bits *bits);
    /* Writes the data set as text, for the reader to check. `bits` may hold anything, and is
     * padded with zeros to a multiple of 16. */
    void (*unpack)(Bits *bits, Text *text);
} PackingOps;

void bits_add(Bits *bits, uint32_t value, int width);
/* Past the end, there are zeros. */
uint32_t bits_take(Bits *bits, int width);
void bits_free(Bits *bits);
