/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small arithmetic, and numbers as people type them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline size_t min_size(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* Where the limits conflict, `low` wins. */
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* The point `share` of the way from `from` to `to`, rounded. */
static inline int blend_int(int from, int to, double share)
{
    const double offset = (to - from) * share;
    return from + (int)(offset < 0 ? offset - 0.5 : offset + 0.5);
}

static inline bool has_bit(uint64_t set, int bit)
{
    return set >> bit & 1;
}

static inline int count_bits(uint64_t set)
{
    return __builtin_popcountll(set);
}

/* `set` must not be empty. */
static inline int lowest_bit(uint64_t set)
{
    return __builtin_ctzll(set);
}

static inline uint64_t from_little_endian(uint64_t word)
{
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

/* Each accepts the whole of `word` or nothing. */
bool number_parse_u64(const char *word, uint64_t *value);
bool number_parse(const char *word, int low, int high, int *value);
bool number_parse_seconds(const char *word, double *seconds);
/* A size such as 512M or 2GiB. The unit is required, since a bare 512 could mean anything. */
bool number_parse_bytes(const char *word, size_t *bytes);
