/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/visited.h"

#include <string.h>

#include "base/random.h"

enum { FIRST_SLOT_COUNT = 64 };

static uint32_t hash_of(const Visited *visited, Position position)
{
    return (uint32_t)hash_to_bits(position & visited->identity, 32);
}

/* By the hash's top bits, so that growing fills the new table from one end to the other. */
static size_t home_of(const Visited *visited, uint32_t hash)
{
    return (size_t)((uint64_t)hash * visited->slot_count >> 32);
}

static size_t after(const Visited *visited, size_t slot)
{
    return (slot + 1) & (visited->slot_count - 1);
}

NodeIndex visited_find(const Visited *visited, Position position)
{
    if (!visited->slots)
        return NO_NODE;
    const uint32_t hash = hash_of(visited, position);
    for (size_t at = home_of(visited, hash);; at = after(visited, at)) {
        const VisitedSlot slot = visited->slots[at];
        if (!slot.node_plus_one)
            return NO_NODE;
        if (slot.hash != hash)
            continue;
        const SearchNode *node =
            block_array_at(visited->nodes, slot.node_plus_one - 1, sizeof *node);
        if (!((node->position ^ position) & visited->identity))
            return slot.node_plus_one - 1;
    }
}

void visited_prefetch(const Visited *visited, Position position)
{
    if (visited->slots)
        __builtin_prefetch(&visited->slots[home_of(visited, hash_of(visited, position))]);
}

static void place(Visited *visited, VisitedSlot slot)
{
    size_t at = home_of(visited, slot.hash);
    while (visited->slots[at].node_plus_one)
        at = after(visited, at);
    visited->slots[at] = slot;
}

static bool grow(Visited *visited)
{
    const Visited old = *visited;
    const size_t count = old.slot_count ? old.slot_count * 2 : FIRST_SLOT_COUNT;
    VisitedSlot *slots = budget_take(visited->budget, count * sizeof *slots);
    if (!slots)
        return false;
    visited->slots = slots;
    visited->slot_count = count;
    for (size_t at = 0; at < old.slot_count; at++)
        if (old.slots[at].node_plus_one)
            place(visited, old.slots[at]);
    budget_give_back(visited->budget, old.slots, old.slot_count * sizeof *slots);
    return true;
}

bool visited_add(Visited *visited, Position position, NodeIndex node)
{
    if (visited->count >= visited->slot_count / 4 * 3 && !grow(visited))
        return false;
    place(visited, (VisitedSlot){hash_of(visited, position), node + 1});
    visited->count++;
    return true;
}

void visited_clear(Visited *visited)
{
    if (visited->slots)
        memset(visited->slots, 0, visited->slot_count * sizeof *visited->slots);
    visited->count = 0;
}

void visited_free(Visited *visited)
{
    budget_give_back(visited->budget, visited->slots, visited->slot_count * sizeof *visited->slots);
    visited->slots = nullptr;
    visited->slot_count = visited->count = 0;
}
