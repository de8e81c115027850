/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/expansion.h"

#include <stdlib.h>

#include "base/memory.h"

enum { BATCHES_PER_REPORT = 32 };

void expansion_begin(Expansion *expansion, Expander expanders[PARALLEL_THREADS_MAX])
{
    expansion->expanders = expanders;
    atomic_init(&expansion->chunk_limit, SIZE_MAX);
}

Coupling *expander_reserve(Expander *expander)
{
    expander->stack = memory_reserve(expander->stack, &expander->stack_capacity,
                                     expander->stack_count + BATCH_MAX, sizeof(Coupling));
    return &expander->stack[expander->stack_count];
}

static bool refill_stack(Expander *expander)
{
    Key keys[BATCH_READY];
    const int count = expander->cursor.layer ? layer_read(&expander->cursor, keys, BATCH_READY) : 0;
    if (count == 0)
        return false;
    Coupling *stack = expander_reserve(expander);
    for (int i = 0; i < count; i++)
        stack[i] = (Coupling){keys[i], expander->cursor_cost};
    expander->stack_count = (size_t)count;
    return true;
}

/* Returns false once the chunk has no more to give. */
static bool fill_batch(const Expansion *expansion, Expander *expander)
{
    const int *least = expansion->least_promise;
    while (expander->batch.count < BATCH_READY &&
           (expander->stack_count > 0 || refill_stack(expander))) {
        const Coupling from = expander->stack[--expander->stack_count];
        if (!least || coupling_promise(expansion->graph, from) >= *least)
            graph_expand(expansion->graph, from, expansion->wanted, &expander->batch);
    }
    return expander->batch.count > 0;
}

/* Chunk 0 is the root. Returns false if none is left. */
static bool open_chunk(Expansion *expansion, Expander *expander)
{
    expander->chunk = expansion->next_chunk++;
    if (expander->chunk >= expansion->chunk_limit)
        return false;
    if (expander->chunk == 0) {
        graph_expand_root(expansion->graph, expansion->wanted, &expander->batch);
        return true;
    }
    const int low = expansion->wanted.low;
    size_t chunk = expander->chunk - 1;
    for (int cost = max_int(0, low - MOVE_COST_MAX); cost < low; cost++) {
        const Layer *layer = &expansion->layers[cost];
        if (chunk < layer_chunk_count(layer)) {
            expander->cursor = layer_chunk(layer, chunk);
            expander->cursor_cost = cost;
            return true;
        }
        chunk -= layer_chunk_count(layer);
    }
    return false;
}

static void report(Expansion *expansion)
{
    const size_t stored = expansion->stored.count;
    if (!budget_advance(expansion->budget, stored - expansion->expanders[0].reported))
        expansion->paused = expansion->stopped = true;
    expansion->expanders[0].reported = stored;
}

static void expand_part(void *context, int part, int)
{
    /* Threads would contend for a budget, so the caller's keeps it for all. */
    Expansion *expansion = context;
    Expander *expander = &expansion->expanders[part];
    for (unsigned batches = 0; !expansion->paused; batches++) {
        if (fill_batch(expansion, expander)) {
            expansion->take(expansion, expander);
            expander->batch.count = 0;
        } else if (!open_chunk(expansion, expander)) {
            return;
        }
        if (part == 0 && batches % BATCHES_PER_REPORT == 0)
            report(expansion);
    }
}

bool expansion_run(Expansion *expansion, int threads)
{
    for (; expansion->expander_count < threads; expansion->expander_count++) {
        Expander *expander = &expansion->expanders[expansion->expander_count];
        expander->index = expansion->expander_count;
        expander->cursor.layer = nullptr;
        expander->stack = nullptr;
        expander->stack_count = expander->stack_capacity = expander->reported = 0;
        expander->batch.count = 0;
    }
    expansion->paused = false;
    parallel_parts(expand_part, expansion, expansion->expander_count);
    report(expansion);
    return !expansion->stopped;
}

void expansion_end(Expansion *expansion)
{
    for (int i = 0; i < expansion->expander_count; i++)
        free(expansion->expanders[i].stack);
}
