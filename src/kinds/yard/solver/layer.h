/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The couplings that one side reaches at one cost: a hash set with linear probing, which many
 * threads may fill at once. Then it is sealed with a Bloom filter, since most look-ups miss. */
#pragma once

#include "jobs/budget.h"
#include "kinds/yard/solver/bloom.h"
#include "kinds/yard/solver/coupling.h"

enum { LAYER_SLOTS_PER_WORD = 8 }; /* of the filter */

typedef struct {
    _Atomic Key *slots; /* 0 where empty */
    uint64_t *filter;
    size_t size;
    size_t count; /* for whoever fills it to keep */
} Layer;

/* Each fails if the budget cannot pay for enough slots. With memory short, they make do with fewer
 * than they would like. */
bool layer_init(Layer *layer, size_t expected, Budget *budget);
bool layer_enlarge(Layer *layer, Budget *budget);
void layer_free(Layer *layer, Budget *budget);

/* The count at which it must be enlarged. Until then, each thread has room for a batch. */
size_t layer_capacity(const Layer *layer);
/* How many threads it is worth, and has room for. */
int layer_thread_count(const Layer *layer);
void layer_seal(Layer *layer);

/* Work on a layer is shared out in chunks. Which keys a chunk has does not depend on the order in
 * which they were added. */
size_t layer_chunk_count(const Layer *layer);

typedef struct {
    const Layer *layer;
    size_t next, end; /* may pass the last slot, and then wrap round */
} LayerCursor;

LayerCursor layer_chunk(const Layer *layer, size_t chunk);
/* Copies out the next keys. Returns their number, which is 0 only at the end of the chunk. */
int layer_read(LayerCursor *cursor, Key *keys, int most);

static inline size_t layer_home(const Layer *layer, uint64_t hash)
{
    return (size_t)((hash >> 32) * layer->size >> 32);
}

static inline uint64_t *layer_filter_word(const Layer *layer, uint64_t hash)
{
    return &layer->filter[layer_home(layer, hash) / LAYER_SLOTS_PER_WORD];
}

static inline Key layer_slot(const Layer *layer, size_t slot)
{
    return atomic_load_explicit(&layer->slots[slot], memory_order_relaxed);
}

static inline size_t layer_next_slot(const Layer *layer, size_t slot)
{
    return slot + 1 < layer->size ? slot + 1 : 0;
}

/* Returns whether the key is new. */
static inline bool layer_add(Layer *layer, Key key)
{
    for (size_t slot = layer_home(layer, hash_word(key));; slot = layer_next_slot(layer, slot)) {
        Key found = layer_slot(layer, slot);
        if (!found &&
            atomic_compare_exchange_strong_explicit(&layer->slots[slot], &found, key,
                                                    memory_order_relaxed, memory_order_relaxed))
            return true;
        if (found == key)
            return false;
    }
}

/* For a layer that has slots. */
bool layer_finds(const Layer *layer, Key key);

/* For a sealed layer: if not, it surely lacks the key. */
static inline bool layer_may_have(const Layer *layer, Key key)
{
    const uint64_t hash = hash_word(key);
    return bloom_may_have(*layer_filter_word(layer, hash), hash);
}

/* For a sealed layer, where it is quicker than layer_finds. */
static inline bool layer_has(const Layer *layer, Key key)
{
    return layer_may_have(layer, key) && layer_finds(layer, key);
}
