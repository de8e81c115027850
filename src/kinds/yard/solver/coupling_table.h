/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fast search's hash table: for each coupling, the least toll at which each side has reached
 * it. An entry is one word, and both sides' entries lie together, so that a single cache miss
 * both records a coupling and finds a meeting. */
#pragma once

#include "base/random.h"
#include "jobs/budget.h"
#include "search/node.h"

enum { COUPLING_NO_TOLL = 0x7F, COUPLING_SIDE_SHIFT = 7, COUPLING_KEY_SHIFT = 8 };

/* Only the low 56 bits of a key count, and they must not all be zero. */
typedef struct {
    uint64_t *slots;
    size_t mask, room; /* `room` is how many more entries it takes before it has to grow */
    int bits;
} CouplingTable;

typedef struct {
    bool improved;  /* this side had not reached it so cheaply before */
    int other_toll; /* the other side's toll if `improved`, or COUPLING_NO_TOLL */
} Posting;

/* Makes an empty ledger, {0}, usable, or a full one larger. */
bool coupling_table_grow(CouplingTable *table, Budget *budget);
void coupling_table_free(CouplingTable *table, Budget *budget);

static inline size_t coupling_table_home(const CouplingTable *table, uint64_t key)
{
    return hash_to_bits(key << COUPLING_KEY_SHIFT, table->bits);
}

static inline void coupling_table_prefetch(const CouplingTable *table, uint64_t key)
{
    __builtin_prefetch(&table->slots[coupling_table_home(table, key)]);
}

/* Needs `room`. Without `keep`, a key that is new to this side is only looked up. */
static inline Posting coupling_table_post(CouplingTable *table, uint64_t key, Side side, int toll,
                                          bool keep)
{
    const uint64_t entry =
        key << COUPLING_KEY_SHIFT | (uint64_t)side << COUPLING_SIDE_SHIFT | (uint64_t)toll;
    Posting posting = {.improved = true, .other_toll = COUPLING_NO_TOLL};
    size_t slot = coupling_table_home(table, key);
    for (; table->slots[slot]; slot = (slot + 1) & table->mask) {
        const uint64_t found = table->slots[slot];
        if ((found ^ entry) >> COUPLING_KEY_SHIFT)
            continue;
        if ((found ^ entry) >> COUPLING_SIDE_SHIFT) {
            posting.other_toll = (int)(found & COUPLING_NO_TOLL);
        } else if (found <= entry) {
            return (Posting){.improved = false, .other_toll = COUPLING_NO_TOLL};
        } else {
            table->slots[slot] = entry;
            keep = false;
        }
    }
    if (keep) {
        table->slots[slot] = entry;
        table->room--;
    }
    return posting;
}
