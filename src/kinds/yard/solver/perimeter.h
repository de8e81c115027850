/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What searches from many starts to one goal can share: a Bloom filter of the positions within a
 * few moves of the goal, and a cache of those that have proved to be two or more beyond that. */
#pragma once

#include "jobs/budget.h"
#include "kinds/yard/groups.h"
#include "kinds/yard/solver/bloom.h"

enum { PERIMETER_SLOT_BITS = 16 };

typedef struct Perimeter {
    int radius;
    uint64_t filter[1 << PERIMETER_SLOT_BITS];
    _Atomic Position distant[1 << PERIMETER_SLOT_BITS];
} Perimeter;

/* Has the largest radius for which it need expand no more than `most` positions. Returns nullptr
 * if the budget cannot pay for it. */
Perimeter *perimeter_new(const Group *group, Position goal, size_t most, Budget *budget);
void perimeter_free(Perimeter *perimeter, Budget *budget);

static inline size_t perimeter_slot(Position position)
{
    return hash_to_bits(position, PERIMETER_SLOT_BITS);
}

/* Whether it knows that so many moves will not do. */
static inline bool perimeter_rules_out(const Perimeter *perimeter, Position position, int moves)
{
    const size_t slot = perimeter_slot(position);
    if (moves <= perimeter->radius)
        return !bloom_may_have(perimeter->filter[slot], hash_word(position));
    return moves == perimeter->radius + 1 &&
           atomic_load_explicit(&perimeter->distant[slot], memory_order_relaxed) == position;
}

/* Tells it that so many moves will not do. Any thread may call it. */
static inline void perimeter_note(Perimeter *perimeter, Position position, int moves)
{
    if (moves == perimeter->radius + 1)
        atomic_store_explicit(&perimeter->distant[perimeter_slot(position)], position,
                              memory_order_relaxed);
}
