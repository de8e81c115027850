/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The visited set: a hash table from each state that has been seen to the node that holds it. */
#pragma once

#include "jobs/block_array.h"
#include "search/node.h"

typedef struct {
    uint32_t hash; /* kept so that neither a probe nor growing has to read the nodes */
    uint32_t node_plus_one;
} VisitedSlot;

typedef struct {
    Position identity; /* set these three, and leave the rest zero */
    const BlockArray *nodes;
    Budget *budget;
    VisitedSlot *slots;
    size_t slot_count, count;
} Visited;

/* The node that holds this state, or NO_NODE. */
NodeIndex visited_find(const Visited *visited, Position position);
/* Asks the memory for the place where `visited_find` will look, so that it need not wait. */
void visited_prefetch(const Visited *visited, Position position);
/* Adds a state that is not there yet. False when out of memory. */
bool visited_add(Visited *visited, Position position, NodeIndex node);
void visited_clear(Visited *visited);
void visited_free(Visited *visited);
