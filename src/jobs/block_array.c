/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "jobs/block_array.h"

#include <stdlib.h>

#include "base/memory.h"

static uint32_t items_in_block(size_t block)
{
    if (block >= BLOCK_ARRAY_DOUBLING_BLOCKS)
        return 1U << BLOCK_ARRAY_LAST_SHIFT;
    return 1U << (BLOCK_ARRAY_FIRST_SHIFT + (block > 0 ? block - 1 : 0));
}

bool block_array_grow(BlockArray *array, size_t size, Budget *budget)
{
    const uint32_t items = items_in_block(array->block_count);
    if (array->capacity > INT32_MAX - items)
        return false;
    unsigned char *block = budget_take(budget, items * size);
    if (!block)
        return false;
    array->blocks = memory_reserve(array->blocks, &array->block_capacity, array->block_count + 1,
                                   sizeof *array->blocks);
    array->blocks[array->block_count++] = block;
    array->next = block;
    array->capacity += items;
    return true;
}

void block_array_free(BlockArray *array, size_t size, Budget *budget)
{
    for (size_t block = 0; block < array->block_count; block++)
        budget_give_back(budget, array->blocks[block], items_in_block(block) * size);
    free(array->blocks);
    *array = (BlockArray){};
}
