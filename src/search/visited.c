/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/visited.h"

#include "base/random.h"

static uint32_t *slot_of(const Visited *visited, Position position)
{
    const size_t mask = visited->slot_count - 1;
    size_t slot = (size_t)hash_mix(position & visited->identity) & mask;
    while (
        visited->slots[slot] &&
        ((visited_at(visited, visited->slots[slot] - 1)->position ^ position) & visited->identity))
        slot = (slot + 1) & mask;
    return &visited->slots[slot];
}

uint32_t visited_find(const Visited *visited, Position position)
{
    return visited->slots ? *slot_of(visited, position) - 1 : NO_NODE;
}

static bool grow(Visited *visited)
{
    const size_t count = visited->slot_count ? visited->slot_count * 2 : 64;
    uint32_t *slots = budget_take(visited->budget, count * sizeof *slots);
    if (!slots)
        return false;
    budget_give_back(visited->budget, visited->slots, visited->slot_count * sizeof *slots);
    visited->slots = slots;
    visited->slot_count = count;
    for (uint32_t node = 0; node < visited->visits.count; node++) {
        /* A large table takes a second to fill, and nobody will look at it again. */
        if (node % 65536 == 65535 && visited->budget->cancelled)
            return false;
        *slot_of(visited, visited_at(visited, node)->position) = node + 1;
    }
    return true;
}

uint32_t visited_add(Visited *visited, Visit visit)
{
    if (visited->visits.count >= visited->slot_count / 2 && !grow(visited))
        return NO_NODE;
    Visit *stored = block_array_push(&visited->visits, sizeof visit, visited->budget);
    if (!stored)
        return NO_NODE;
    *stored = visit;
    *slot_of(visited, visit.position) = visited->visits.count;
    return visited->visits.count - 1;
}

void visited_free(Visited *visited)
{
    block_array_free(&visited->visits, sizeof(Visit), visited->budget);
    budget_give_back(visited->budget, visited->slots, visited->slot_count * sizeof(uint32_t));
    visited->slots = NULL;
    visited->slot_count = 0;
}
