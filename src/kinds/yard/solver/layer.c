/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/solver/layer.h"

#include <stdlib.h>

#include "jobs/parallel.h"
#include "kinds/yard/solver/successors.h"

enum {
    SLOTS_MIN = 1024,
    SLOTS_MAX = 1 << 30,
    SLOTS_PER_THREAD = 1 << 14,
    SPARE_SHARE = 8, /* one slot in so many stays empty */
    CHUNK_SLOTS_MIN = 64,
    CHUNKS_MAX = 512,
    /* What goes with one word of the filter. */
    WORD_BYTES = (LAYER_SLOTS_PER_WORD + 1) * sizeof(uint64_t),
};

static_assert(SLOTS_PER_THREAD / SPARE_SHARE > BATCH_MAX && SLOTS_MIN > BATCH_MAX,
              "each thread needs room for a batch");

static size_t bytes_for(size_t slots)
{
    return slots / LAYER_SLOTS_PER_WORD * WORD_BYTES;
}

static bool allocate(Layer *layer, size_t wanted, size_t fewest, Budget *budget)
{
    const size_t least = bytes_for(max_size(fewest, SLOTS_MIN));
    const size_t most = bytes_for(min_size(wanted, SLOTS_MAX));
    const size_t bytes = max_size(least, budget_fit(budget, most));
    const size_t size = bytes / WORD_BYTES * LAYER_SLOTS_PER_WORD;
    void *block = budget_take(budget, bytes_for(size));
    if (block)
        *layer = (Layer){.slots = block, .filter = (uint64_t *)block + size, .size = size};
    return block != nullptr;
}

bool layer_init(Layer *layer, size_t expected, Budget *budget)
{
    /* Small tables stay sparse, which saves missed branches. In large ones memory matters more. */
    const size_t spare = max_size(expected / 2, min_size(expected, 1 << 20));
    return allocate(layer, expected + spare + BATCH_MAX, expected, budget);
}

bool layer_enlarge(Layer *layer, Budget *budget)
{
    Layer larger;
    const size_t more = max_size(layer->size / 2, min_size(2 * layer->size, 1 << 20));
    if (!allocate(&larger, layer->size + more, layer->size + layer->size / 8, budget))
        return false;
    LayerCursor cursor = {layer, 0, layer->size};
    Key keys[BATCH_READY];
    for (int count; (count = layer_read(&cursor, keys, BATCH_READY)) > 0;)
        for (int i = 0; i < count; i++)
            layer_add(&larger, keys[i]);
    larger.count = layer->count;
    layer_free(layer, budget);
    *layer = larger;
    return true;
}

void layer_free(Layer *layer, Budget *budget)
{
    budget_give_back(budget, layer->slots, bytes_for(layer->size));
    *layer = (Layer){};
}

size_t layer_capacity(const Layer *layer)
{
    return layer->size - max_size(layer->size / SPARE_SHARE, BATCH_MAX + 1);
}

int layer_thread_count(const Layer *layer)
{
    return (int)parallel_thread_count(layer->size / SLOTS_PER_THREAD);
}

/* Each thread writes its own words, so it reads on to the end of the last run of keys. */
static void seal_part(void *context, int part, int parts)
{
    Layer *layer = context;
    const size_t words = layer->size / LAYER_SLOTS_PER_WORD;
    const size_t first = words * (size_t)part / (size_t)parts;
    const size_t count = words * (size_t)(part + 1) / (size_t)parts - first;
    LayerCursor cursor = {layer, first * LAYER_SLOTS_PER_WORD,
                          (first + count) * LAYER_SLOTS_PER_WORD};
    while (layer_slot(layer, cursor.end % layer->size))
        cursor.end++;
    Key keys[BATCH_READY];
    for (int read; (read = layer_read(&cursor, keys, BATCH_READY)) > 0;)
        for (int i = 0; i < read; i++) {
            const uint64_t hash = hash_word(keys[i]);
            uint64_t *word = layer_filter_word(layer, hash);
            if ((size_t)(word - layer->filter) - first < count)
                *word |= bloom_bits(hash);
        }
}

void layer_seal(Layer *layer)
{
    parallel_parts(seal_part, layer, layer_thread_count(layer));
}

size_t layer_chunk_count(const Layer *layer)
{
    return layer->count > 0 ? min_size(min_size(layer->size / CHUNK_SLOTS_MIN, CHUNKS_MAX),
                                       1 + layer->count / CHUNK_SLOTS_MIN * 4)
                            : 0;
}

/* Chunks part at empty slots. The order of adding moves keys only within a run of full ones. */
static size_t chunk_start(const Layer *layer, size_t chunk)
{
    size_t slot = (size_t)((uint64_t)layer->size * chunk / max_size(1, layer_chunk_count(layer)));
    while (layer_slot(layer, slot % layer->size))
        slot++;
    return slot;
}

LayerCursor layer_chunk(const Layer *layer, size_t chunk)
{
    return (LayerCursor){layer, chunk_start(layer, chunk), chunk_start(layer, chunk + 1)};
}

int layer_read(LayerCursor *cursor, Key *keys, int most)
{
    const Layer layer = *cursor->layer;
    const size_t end = cursor->end;
    size_t next = cursor->next;
    int count = 0;
    /* Copying every slot needs no branch; skipping the empty ones would miss many. */
    for (; next < end && count < most; next++) {
        const Key key = layer_slot(&layer, next < layer.size ? next : next - layer.size);
        keys[count] = key;
        count += key != 0;
    }
    cursor->next = next;
    return count;
}

bool layer_finds(const Layer *layer, Key key)
{
    size_t slot = layer_home(layer, hash_word(key));
    while (layer_slot(layer, slot) && layer_slot(layer, slot) != key)
        slot = layer_next_slot(layer, slot);
    return layer_slot(layer, slot) == key;
}
