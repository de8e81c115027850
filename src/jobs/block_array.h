/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An array for a search's nodes. It grows by blocks of doubling size, so nothing is ever copied
 * and pointers into it stay good. */
#pragma once

#include "jobs/budget.h"

enum {
    BLOCK_ARRAY_FIRST_SHIFT = 6,
    BLOCK_ARRAY_LAST_SHIFT = 20, /* blocks stop doubling here, to waste little of a tight limit */
    BLOCK_ARRAY_DOUBLING_BLOCKS = BLOCK_ARRAY_LAST_SHIFT - BLOCK_ARRAY_FIRST_SHIFT + 1,
};

typedef struct {
    uint32_t count, capacity;
    unsigned char *next; /* where the next item goes */
    unsigned char **blocks;
    size_t block_count, block_capacity;
} BlockArray;

/* Every call on one array must give the same `size`: that of an item. */
static inline void *block_array_at(const BlockArray *array, uint32_t index, size_t size)
{
    if (index >> BLOCK_ARRAY_LAST_SHIFT)
        return array->blocks[BLOCK_ARRAY_DOUBLING_BLOCKS - 1 + (index >> BLOCK_ARRAY_LAST_SHIFT)] +
               (index & ((1U << BLOCK_ARRAY_LAST_SHIFT) - 1)) * size;
    if (index >> BLOCK_ARRAY_FIRST_SHIFT == 0)
        return array->blocks[0] + index * size;
    const int top_bit = 31 - __builtin_clz(index);
    return array->blocks[top_bit - BLOCK_ARRAY_FIRST_SHIFT + 1] + (index ^ 1U << top_bit) * size;
}

/* The index after the last item that lies in the same block as this one. */
static inline uint32_t block_array_block_end(uint32_t index)
{
    if (index >> BLOCK_ARRAY_LAST_SHIFT)
        return (index | ((1U << BLOCK_ARRAY_LAST_SHIFT) - 1)) + 1;
    return 2U << (31 - __builtin_clz(index | 1U << (BLOCK_ARRAY_FIRST_SHIFT - 1)));
}

bool block_array_grow(BlockArray *array, size_t size, Budget *budget);

/* Room for one more item, or nullptr if the budget cannot pay for it. */
static inline void *block_array_push(BlockArray *array, size_t size, Budget *budget)
{
    if (array->count == array->capacity && !block_array_grow(array, size, budget))
        return nullptr;
    array->count++;
    array->next += size;
    return array->next - size;
}

void block_array_free(BlockArray *array, size_t size, Budget *budget);
