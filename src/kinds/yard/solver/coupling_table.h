/* The fast search's hash table: for each coupling, the least toll at which each side has reached
 * it. An entry is one word, and both sides' entries lie together, so that a single cache miss
 * both records a coupling and finds a meeting. */
#pragma once

#include "base/random.h"
#include "jobs/budget.h"
#include "search/engine.h"

enum { LEDGER_NO_TOLL = 0x7F, LEDGER_SIDE_SHIFT = 7, LEDGER_KEY_SHIFT = 8 };

/* Only the low 56 bits of a key count, and they must not all be zero. */
typedef struct {
    uint64_t *slots;
    size_t mask, room; /* `room` is how many more entries it takes before it has to grow */
    int bits;
} Ledger;

typedef struct {
    bool improved;  /* this side had not reached it so cheaply before */
    int other_toll; /* the other side's toll if `improved`, or LEDGER_NO_TOLL */
} Posting;

/* Makes an empty ledger, {0}, usable, or a full one larger. */
bool ledger_grow(Ledger *ledger, Effort *effort);
void ledger_free(Ledger *ledger, Effort *effort);

static inline size_t ledger_home(const Ledger *ledger, uint64_t key)
{
    return hash_to_bits(key << LEDGER_KEY_SHIFT, ledger->bits);
}

static inline void ledger_prefetch(const Ledger *ledger, uint64_t key)
{
    __builtin_prefetch(&ledger->slots[ledger_home(ledger, key)]);
}

/* Needs `room`. Without `keep`, a key that is new to this side is only looked up. */
static inline Posting ledger_post(Ledger *ledger, uint64_t key, Side side, int toll, bool keep)
{
    const uint64_t entry =
        key << LEDGER_KEY_SHIFT | (uint64_t)side << LEDGER_SIDE_SHIFT | (uint64_t)toll;
    Posting posting = {.improved = true, .other_toll = LEDGER_NO_TOLL};
    size_t slot = ledger_home(ledger, key);
    for (; ledger->slots[slot]; slot = (slot + 1) & ledger->mask) {
        const uint64_t found = ledger->slots[slot];
        if ((found ^ entry) >> LEDGER_KEY_SHIFT)
            continue;
        if ((found ^ entry) >> LEDGER_SIDE_SHIFT) {
            posting.other_toll = (int)(found & LEDGER_NO_TOLL);
        } else if (found <= entry) {
            return (Posting){.improved = false, .other_toll = LEDGER_NO_TOLL};
        } else {
            ledger->slots[slot] = entry;
            keep = false;
        }
    }
    if (keep) {
        ledger->slots[slot] = entry;
        ledger->room--;
    }
    return posting;
}
