/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/coupling_table.h"

enum {
    FIRST_BITS = 8,
    /* Up to here a table grows fourfold and stays sparse, which saves copying and missed
     * branches. Beyond, memory matters more. */
    LAST_SPARSE_BITS = 18,
};

static void copy_entries(CouplingTable *to, CouplingTable *from)
{
    /* Gathering them first needs no branch; skipping the empty slots would miss many. */
    size_t count = 0;
    for (size_t slot = 0; slot <= from->mask; slot++) {
        const uint64_t entry = from->slots[slot];
        from->slots[count] = entry;
        count += entry != 0;
    }
    /* A slot is the top of a hash, so this writes nearly in order. */
    for (size_t i = 0; i < count; i++) {
        size_t slot = coupling_table_home(to, from->slots[i] >> COUPLING_KEY_SHIFT);
        while (to->slots[slot])
            slot = (slot + 1) & to->mask;
        to->slots[slot] = from->slots[i];
    }
    to->room -= count;
}

bool coupling_table_grow(CouplingTable *table, Budget *budget)
{
    CouplingTable grown = {.bits = FIRST_BITS};
    if (table->slots)
        grown.bits = table->bits + (table->bits < LAST_SPARSE_BITS ? 2 : 1);
    const size_t count = (size_t)1 << grown.bits;
    grown.mask = count - 1;
    grown.room = grown.bits < LAST_SPARSE_BITS ? count / 4 : count / 2;
    grown.slots = budget_take(budget, count * sizeof *grown.slots);
    if (!grown.slots)
        return false;
    if (table->slots)
        copy_entries(&grown, table);
    coupling_table_free(table, budget);
    *table = grown;
    return true;
}

void coupling_table_free(CouplingTable *table, Budget *budget)
{
    budget_give_back(budget, table->slots, (table->mask + 1) * sizeof(uint64_t));
    *table = (CouplingTable){0};
}
