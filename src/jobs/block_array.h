/* An array for a search's nodes. It grows by blocks of doubling size, so nothing is ever copied
 * and pointers into it stay good. */
#pragma once

#include "jobs/budget.h"

enum {
    PILE_FIRST_SHIFT = 6,
    PILE_LAST_SHIFT = 20, /* blocks stop doubling here, to waste little of a tight limit */
    PILE_DOUBLING_BLOCKS = PILE_LAST_SHIFT - PILE_FIRST_SHIFT + 1,
};

typedef struct {
    uint32_t count, capacity;
    unsigned char *next; /* where the next item goes */
    unsigned char **blocks;
    size_t block_count, block_capacity;
} Pile;

/* Every call on one pile must give the same `size`: that of an item. */
static inline void *pile_at(const Pile *pile, uint32_t index, size_t size)
{
    if (index >> PILE_LAST_SHIFT)
        return pile->blocks[PILE_DOUBLING_BLOCKS - 1 + (index >> PILE_LAST_SHIFT)] +
               (index & ((1U << PILE_LAST_SHIFT) - 1)) * size;
    if (index >> PILE_FIRST_SHIFT == 0)
        return pile->blocks[0] + index * size;
    const int top_bit = 31 - __builtin_clz(index);
    return pile->blocks[top_bit - PILE_FIRST_SHIFT + 1] + (index ^ 1U << top_bit) * size;
}

bool pile_grow(Pile *pile, size_t size, Effort *effort);

/* Room for one more item, or NULL if the effort cannot pay for it. */
static inline void *pile_push(Pile *pile, size_t size, Effort *effort)
{
    if (pile->count == pile->capacity && !pile_grow(pile, size, effort))
        return NULL;
    pile->count++;
    pile->next += size;
    return pile->next - size;
}

void pile_free(Pile *pile, size_t size, Effort *effort);
