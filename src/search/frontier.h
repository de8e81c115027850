/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The frontier: the nodes that wait to be expanded. A search uses one as a stack, as a queue or as
 * a heap, and that choice is most of what tells the searches apart. */
#pragma once

#include "jobs/block_array.h"
#include "search/node.h"

typedef enum { FRONTIER_STACK, FRONTIER_QUEUE, FRONTIER_HEAP } FrontierKind;

typedef struct {
    Budget *budget; /* set this, and leave the rest zero */
    BlockArray entries;
    size_t entry_size;
    uint32_t first, end;
    bool overflowed; /* a node was lost for want of memory */
} Frontier;

static inline uint32_t frontier_size(const Frontier *frontier)
{
    return frontier->end - frontier->first;
}

void frontier_free(Frontier *frontier);

/* Last in, first out. */
void stack_push(Frontier *stack, NodeIndex node);
NodeIndex stack_pop(Frontier *stack);
/* Turns round all that lies above the lowest `size` nodes. */
void stack_reverse_above(Frontier *stack, uint32_t size);

/* First in, first out. */
void queue_add(Frontier *queue, NodeIndex node);
NodeIndex queue_front(const Frontier *queue);
NodeIndex queue_take(Frontier *queue);

/* The least priority first, and among equals the oldest node. */
void heap_add(Frontier *heap, NodeIndex node, uint32_t priority);
NodeIndex heap_top(const Frontier *heap);
NodeIndex heap_take(Frontier *heap);
