/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/random.h"

#include <unistd.h>

#include "base/clock.h"

/* The constants are those of SplitMix64. */
constexpr uint64_t GOLDEN_STEP = 0x9E3779B97F4A7C15;

uint64_t hash_mix(uint64_t value)
{
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

uint64_t hash_string(uint64_t seed, const char *string)
{
    for (; *string; string++)
        seed = hash_mix(seed + GOLDEN_STEP + (unsigned char)*string);
    return seed;
}

int random_below(Random *random, int limit)
{
    random->state += GOLDEN_STEP;
    return (int)((hash_mix(random->state) >> 32) * (uint64_t)limit >> 32);
}

int random_between(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

bool random_chance(Random *random, int percent)
{
    return random_below(random, 100) < percent;
}

void random_shuffle(Random *random, void *items, int count, size_t size)
{
    for (; count > 1; count--) {
        unsigned char *last = (unsigned char *)items + (size_t)(count - 1) * size;
        unsigned char *other = (unsigned char *)items + (size_t)random_below(random, count) * size;
        for (size_t i = 0; i < size; i++) {
            const unsigned char byte = last[i];
            last[i] = other[i];
            other[i] = byte;
        }
    }
}

uint64_t random_fresh_seed(void)
{
    return hash_mix((uint64_t)(clock_now() * 1e9) + (uint64_t)getpid()) % 1000000000;
}
