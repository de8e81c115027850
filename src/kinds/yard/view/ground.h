/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cells that rails are laid on, and what may still be laid on each.
 *
 * The rules here keep the picture unambiguous. Rails meet only at points, at an eighth of a turn,
 * or cross with plain rail on both sides. */
#pragma once

#include "kinds/yard/view/rail.h"

typedef enum : uint8_t {
    TILE_FREE,
    TILE_BLOCKED,
    TILE_STRAIGHT,
    TILE_CURVE,
    TILE_JUNCTION, /* points, or a crossing */
} TileKind;

typedef struct {
    uint64_t links;  /* a bit for each whose rail runs here */
    Heading heading; /* of a straight, either way */
    TileKind kind;
    bool level_only; /* a rail is so near that any other would seem to join it, unless it crossed */
    bool stub;       /* it is so near an end that a crossing would seem to join it */
} Tile;

typedef struct {
    int width, height;
    Tile *tiles;
} Ground;

Ground ground_new(int width, int height);
void ground_free(Ground *ground);
void ground_block(Ground *ground, Rect rect);

static inline bool ground_has(const Ground *ground, Point at)
{
    return (unsigned)at.x < (unsigned)ground->width && (unsigned)at.y < (unsigned)ground->height;
}

static inline int ground_index(const Ground *ground, Point at)
{
    return at.y * ground->width + at.x;
}

/* Beyond the edge all is blocked. */
static inline const Tile *ground_at(const Ground *ground, Point at)
{
    static const Tile outside = {.kind = TILE_BLOCKED};
    return ground_has(ground, at) ? &ground->tiles[ground_index(ground, at)] : &outside;
}

bool ground_is_clear_of_junctions(const Ground *ground, Point at);
/* Whether a straight has room for points or a crossing. */
bool ground_can_take_junction(const Ground *ground, Point at);
bool ground_can_cross(const Ground *ground, Point at, Heading heading);
/* Whether a step keeps clear of the rails beside it, other than those of the links `parting`. */
bool ground_can_step(const Ground *ground, Point from, Heading heading, uint64_t parting);
/* Once all rails are laid, sets how far one may stray and still keep clear of the others. */
void ground_set_slack(const Ground *ground, Rail *rail);
/* Returns false, with the ground spoilt, if the rail runs over itself. */
bool ground_lay(Ground *ground, const Rail *rail, int link);
