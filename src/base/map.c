/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/map.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

struct MapKey {
    uint64_t key;
    bool used;
};

static size_t slot_of(const Map *map, uint64_t key)
{
    size_t slot = (size_t)hash_mix(key) & (map->slots - 1);
    while (map->keys[slot].used && map->keys[slot].key != key)
        slot = (slot + 1) & (map->slots - 1);
    return slot;
}

void *map_find(const Map *map, uint64_t key)
{
    if (map->count == 0)
        return nullptr;
    const size_t slot = slot_of(map, key);
    return map->keys[slot].used ? map->values + slot * map->value_size : nullptr;
}

static void store(Map *map, uint64_t key, const void *value)
{
    const size_t slot = slot_of(map, key);
    map->count += !map->keys[slot].used;
    map->keys[slot] = (struct MapKey){key, true};
    memcpy(map->values + slot * map->value_size, value, map->value_size);
}

void map_reserve(Map *map, size_t count)
{
    if (count * 4 <= map->slots * 3)
        return;
    Map old = *map;
    map->count = 0;
    for (map->slots = 32; count * 4 > map->slots * 3;)
        map->slots *= 2;
    /* A fresh page that is read before it is written costs two faults. */
    map->keys = memory_unset(map->slots, sizeof *map->keys);
    for (size_t slot = 0; slot < map->slots; slot++)
        map->keys[slot].used = false;
    map->values = memory_unset(map->slots, map->value_size);
    for (size_t slot = 0; slot < old.slots; slot++)
        if (old.keys[slot].used)
            store(map, old.keys[slot].key, old.values + slot * old.value_size);
    map_clear(&old);
}

void map_put(Map *map, uint64_t key, const void *value)
{
    map_reserve(map, map->count + 1);
    store(map, key, value);
}

void map_clear(Map *map)
{
    free(map->keys);
    free(map->values);
    *map = (Map){.value_size = map->value_size};
}
