/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The positions that a search has stored, each with its level. Every move can be undone, so the
 * levels are all that it takes to find the way back, and no parent is kept. */
#pragma once

#include "base/random.h"
#include "jobs/budget.h"
#include "kinds/yard/rules.h"

/* Levels count from 1 at the start, and from -1 at the goals. 0 marks an empty slot. */
enum { LEVEL_MAX = INT16_MAX };

typedef struct [[gnu::packed]] {
    Position position;
    int16_t level;
} DepthSlot;

/* {} is an empty one, with no room. */
typedef struct {
    DepthSlot *slots;
    int bits;
    size_t count;
} DepthMap;

static inline size_t depth_map_slot_count(const DepthMap *map)
{
    return map->slots ? (size_t)1 << map->bits : 0;
}

/* Makes room for `more` positions. Returns false if the budget has none. */
bool depth_map_reserve(DepthMap *map, size_t more, Budget *budget);
void depth_map_free(DepthMap *map, Budget *budget);

static inline void depth_map_prefetch(const DepthMap *map, Position position)
{
    __builtin_prefetch(&map->slots[hash_to_bits(position, map->bits)]);
}

/* The position's slot, or the empty one where it belongs. */
static inline DepthSlot *depth_map_slot(const DepthMap *map, Position position)
{
    size_t at = hash_to_bits(position, map->bits);
    while (map->slots[at].level != 0 && map->slots[at].position != position)
        at = (at + 1) & (((size_t)1 << map->bits) - 1);
    return &map->slots[at];
}

/* Stores a position, unless it has a level already. Returns that level, or 0. Needs room. */
static inline int depth_map_add(DepthMap *map, Position position, int level)
{
    DepthSlot *slot = depth_map_slot(map, position);
    if (slot->level != 0)
        return slot->level;
    *slot = (DepthSlot){position, (int16_t)level};
    map->count++;
    return 0;
}

/* Each adds moves to a plan, for a position that is next to one of the level before its own. */
void depth_map_plan_from_start(const DepthMap *map, const Yard *yard, Position to, int level,
                               Plan *plan);
void depth_map_plan_to_goal(const DepthMap *map, const Yard *yard, Position from, int level,
                            Plan *plan);
