/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/frontier.h"

/* The priority above the node, so that one comparison orders two entries. */
typedef uint64_t HeapEntry;

static bool extend(Frontier *frontier, size_t entry_size)
{
    frontier->entry_size = entry_size;
    if (frontier->end == frontier->entries.count &&
        !block_array_push(&frontier->entries, entry_size, frontier->budget)) {
        frontier->overflowed = true;
        return false;
    }
    frontier->end++;
    return true;
}

void frontier_free(Frontier *frontier)
{
    block_array_free(&frontier->entries, frontier->entry_size, frontier->budget);
    frontier->first = frontier->end = 0;
}

static NodeIndex *node_at(const Frontier *frontier, uint32_t index)
{
    return block_array_at(&frontier->entries, index, sizeof(NodeIndex));
}

void stack_push(Frontier *stack, NodeIndex node)
{
    if (extend(stack, sizeof node))
        *node_at(stack, stack->end - 1) = node;
}

NodeIndex stack_pop(Frontier *stack)
{
    return *node_at(stack, --stack->end);
}

void stack_reverse_above(Frontier *stack, uint32_t size)
{
    for (uint32_t low = size, end = stack->end; low + 1 < end; low++, end--) {
        const NodeIndex node = *node_at(stack, low);
        *node_at(stack, low) = *node_at(stack, end - 1);
        *node_at(stack, end - 1) = node;
    }
}

void queue_add(Frontier *queue, NodeIndex node)
{
    if (extend(queue, sizeof node))
        *node_at(queue, queue->end - 1) = node;
}

NodeIndex queue_front(const Frontier *queue)
{
    return *node_at(queue, queue->first);
}

NodeIndex queue_take(Frontier *queue)
{
    return *node_at(queue, queue->first++);
}

static HeapEntry *entry_at(const Frontier *heap, uint32_t index)
{
    return block_array_at(&heap->entries, index, sizeof(HeapEntry));
}

void heap_add(Frontier *heap, NodeIndex node, uint32_t priority)
{
    const HeapEntry entry = (HeapEntry)priority << 32 | node;
    if (!extend(heap, sizeof entry))
        return;
    uint32_t hole = heap->end - 1;
    for (; hole > 0 && entry < *entry_at(heap, (hole - 1) / 2); hole = (hole - 1) / 2)
        *entry_at(heap, hole) = *entry_at(heap, (hole - 1) / 2);
    *entry_at(heap, hole) = entry;
}

NodeIndex heap_top(const Frontier *heap)
{
    return (NodeIndex)*entry_at(heap, 0);
}

NodeIndex heap_take(Frontier *heap)
{
    const NodeIndex top = heap_top(heap);
    const HeapEntry last = *entry_at(heap, --heap->end);
    uint32_t hole = 0;
    for (uint32_t child = 1; child < heap->end; child = 2 * hole + 1) {
        if (child + 1 < heap->end && *entry_at(heap, child + 1) < *entry_at(heap, child))
            child++;
        if (last <= *entry_at(heap, child))
            break;
        *entry_at(heap, hole) = *entry_at(heap, child);
        hole = child;
    }
    *entry_at(heap, hole) = last;
    return top;
}
