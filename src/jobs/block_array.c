#include "jobs/block_array.h"

#include <stdlib.h>

#include "base/memory.h"

static uint32_t items_in_block(size_t block)
{
    if (block >= PILE_DOUBLING_BLOCKS)
        return 1U << PILE_LAST_SHIFT;
    return 1U << (PILE_FIRST_SHIFT + (block > 0 ? block - 1 : 0));
}

bool pile_grow(Pile *pile, size_t size, Effort *effort)
{
    const uint32_t items = items_in_block(pile->block_count);
    if (pile->capacity > INT32_MAX - items)
        return false;
    unsigned char *block = effort_take(effort, items * size);
    if (!block)
        return false;
    pile->blocks = memory_reserve(pile->blocks, &pile->block_capacity, pile->block_count + 1,
                                  sizeof *pile->blocks);
    pile->blocks[pile->block_count++] = block;
    pile->next = block;
    pile->capacity += items;
    return true;
}

void pile_free(Pile *pile, size_t size, Effort *effort)
{
    for (size_t block = 0; block < pile->block_count; block++)
        effort_give_back(effort, pile->blocks[block], items_in_block(block) * size);
    free(pile->blocks);
    *pile = (Pile){0};
}
