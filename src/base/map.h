/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A hash map from 64-bit keys to values of one size. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t value_size; /* set this, and leave the rest zero */
    size_t count, slots;
    struct MapKey *keys;
    unsigned char *values;
} Map;

/* The value of `key`, or nullptr. Valid until the next map_put. */
void *map_find(const Map *map, uint64_t key);
void map_put(Map *map, uint64_t key, const void *value);
/* Makes room for that many keys in all, which spares growing step by step. */
void map_reserve(Map *map, size_t count);
/* Leaves the map empty, and fit to use again. */
void map_clear(Map *map);
