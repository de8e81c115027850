#include "kinds/yard/solver/coupling_table.h"

enum {
    FIRST_BITS = 8,
    /* Up to here a table grows fourfold and stays sparse, which saves copying and missed
     * branches. Beyond, memory matters more. */
    LAST_SPARSE_BITS = 18,
};

static void copy_entries(Ledger *to, Ledger *from)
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
        size_t slot = ledger_home(to, from->slots[i] >> LEDGER_KEY_SHIFT);
        while (to->slots[slot])
            slot = (slot + 1) & to->mask;
        to->slots[slot] = from->slots[i];
    }
    to->room -= count;
}

bool ledger_grow(Ledger *ledger, Effort *effort)
{
    Ledger grown = {.bits = FIRST_BITS};
    if (ledger->slots)
        grown.bits = ledger->bits + (ledger->bits < LAST_SPARSE_BITS ? 2 : 1);
    const size_t count = (size_t)1 << grown.bits;
    grown.mask = count - 1;
    grown.room = grown.bits < LAST_SPARSE_BITS ? count / 4 : count / 2;
    grown.slots = effort_take(effort, count * sizeof *grown.slots);
    if (!grown.slots)
        return false;
    if (ledger->slots)
        copy_entries(&grown, ledger);
    ledger_free(ledger, effort);
    *ledger = grown;
    return true;
}

void ledger_free(Ledger *ledger, Effort *effort)
{
    effort_give_back(effort, ledger->slots, (ledger->mask + 1) * sizeof(uint64_t));
    *ledger = (Ledger){0};
}
