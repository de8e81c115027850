/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The states that a textbook search has seen, in order, each with a pointer to its parent. */
#pragma once

#include "jobs/block_array.h"
#include "search/space.h"

#define NO_NODE UINT32_MAX

typedef struct {
    Position position;
    uint32_t parent; /* NO_NODE at the root */
    Move move;       /* from the parent */
    uint16_t cost;   /* from the root */
} Visit;

typedef struct {
    Position identity; /* set these two, and leave the rest zero */
    Budget *budget;
    BlockArray visits;
    uint32_t *slots; /* a node's number plus one, or 0 */
    size_t slot_count;
} Visited;

static inline Visit *visited_at(const Visited *visited, uint32_t node)
{
    return block_array_at(&visited->visits, node, sizeof(Visit));
}

/* The node that holds this state, or NO_NODE. */
uint32_t visited_find(const Visited *visited, Position position);
/* Adds a state that is not there yet. Returns its node, or NO_NODE when out of memory. */
uint32_t visited_add(Visited *visited, Visit visit);
void visited_free(Visited *visited);
