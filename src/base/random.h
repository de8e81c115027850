/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Seeded random numbers that are the same on every machine, and the hash that they rest on.
 * C leaves the order of a call's arguments open, so draw at most once in an expression. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* the seed, at first */
} Random;

int random_below(Random *random, int limit);
int random_between(Random *random, int low, int high); /* both included */
bool random_chance(Random *random, int percent);
void random_shuffle(Random *random, void *items, int count, size_t size);
/* A seed that differs from run to run, and is short enough to type. */
uint64_t random_fresh_seed(void);

/* Saved games are named by these, so their values must never change. */
uint64_t hash_mix(uint64_t value);
uint64_t hash_string(uint64_t seed, const char *string);

/* A quicker hash, for tables. Its top bits are the best. */
static inline uint64_t hash_word(uint64_t key)
{
    return (key ^ key >> 29) * UINT64_C(0x9E3779B97F4A7C15);
}

/* A slot in a table of 2 to the power `bits`. Seeded yards depend on it. */
static inline size_t hash_to_bits(uint64_t key, int bits)
{
    return (size_t)(hash_word(key) >> (64 - bits));
}
