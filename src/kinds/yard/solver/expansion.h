/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One pass over a side's stored couplings, on every free core, which makes the couplings that
 * follow them. What becomes of those is up to the caller. */
#pragma once

#include "jobs/parallel.h"
#include "kinds/yard/solver/layer.h"
#include "kinds/yard/solver/successors.h"

/* What one thread has in hand. */
typedef struct {
    int index;
    int cursor_cost;
    size_t reported; /* of the stored couplings, to the budget */
    size_t chunk;    /* counts through all the layers */
    LayerCursor cursor;
    Coupling *stack; /* to be expanded before the cursor goes on */
    size_t stack_count, stack_capacity;
    Batch batch;
} Expander;

enum { CACHE_LINE = 128 };

/* Every thread writes it often, so it has a cache line to itself. */
typedef struct {
    alignas(CACHE_LINE) atomic_size_t count;
} SharedCount;

typedef struct Expansion {
    const CouplingGraph *graph;
    const Layer *layers; /* by cost. Those below `wanted.low` are expanded, and the root */
    CostRange wanted;
    const int *least_promise; /* optional: a coupling that has less is not expanded */
    /* Deals with a batch that is all from one chunk. Threads call it at once. It adds what it
     * stores to `stored`. */
    void (*take)(struct Expansion *expansion, Expander *expander);
    Budget *budget;

    atomic_size_t chunk_limit; /* lower it to leave out the chunks from there on */
    atomic_bool paused;        /* set it to make expansion_run return soon */

    /* Private. */
    atomic_size_t next_chunk;
    bool stopped;
    int expander_count;
    Expander *expanders;

    SharedCount stored; /* by `take` */
} Expansion;

/* For one whose first six members are set, and the rest zero. */
void expansion_begin(Expansion *expansion, Expander expanders[PARALLEL_THREADS_MAX]);
/* Goes on until it is done or paused, on that many threads at most, and never fewer than before.
 * Returns false if the budget stopped it. */
bool expansion_run(Expansion *expansion, int threads);
void expansion_end(Expansion *expansion);

/* For `take`: makes room for a batch of couplings that are to be expanded too. */
Coupling *expander_reserve(Expander *expander);
