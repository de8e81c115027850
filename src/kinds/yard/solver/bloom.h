/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A Bloom filter in which all of a key's bits are in one word, so a look-up reads memory once. The
 * top half of the hash is left to choose that word. */
#pragma once

#include "base/random.h"

static inline uint64_t bloom_bits(uint64_t hash)
{
    const uint64_t one = 1;
    return one << (hash >> 26) % 64 | one << (hash >> 20) % 64 | one << (hash >> 14) % 64;
}

static inline bool bloom_may_have(uint64_t word, uint64_t hash)
{
    return !(bloom_bits(hash) & ~word);
}
