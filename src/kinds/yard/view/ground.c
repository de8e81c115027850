/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/view/ground.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "canvas/braille.h"

enum {
    MEETING_CELLS = 4, /* along a rail, within which another that meets it may be near */
    SLACK_MAX = 8,
    RAILS_APART = 4, /* dots from middle to middle, so that a clear one lies between */
    NEAR = 2 * SLACK_MAX + RAILS_APART,
};

Ground ground_new(int width, int height)
{
    return (Ground){width, height, memory_new((size_t)width * (size_t)height, sizeof(Tile))};
}

void ground_free(Ground *ground)
{
    free(ground->tiles);
    *ground = (Ground){};
}

void ground_block(Ground *ground, Rect rect)
{
    for (Point at = {.y = rect.y}; at.y < rect.y + rect.height; at.y++)
        for (at.x = rect.x; at.x < rect.x + rect.width; at.x++)
            if (ground_has(ground, at))
                ground->tiles[ground_index(ground, at)].kind = TILE_BLOCKED;
}

static bool runs(const Tile *tile, Heading heading)
{
    return tile->kind == TILE_STRAIGHT &&
           (tile->heading == heading || tile->heading == heading_reversed(heading));
}

bool ground_is_clear_of_junctions(const Ground *ground, Point at)
{
    return ground_at(ground, point_ahead(at, EAST))->kind != TILE_JUNCTION &&
           ground_at(ground, point_ahead(at, WEST))->kind != TILE_JUNCTION;
}

bool ground_can_take_junction(const Ground *ground, Point at)
{
    const Tile *tile = ground_at(ground, at);
    if (tile->kind != TILE_STRAIGHT)
        return false;
    return !heading_is_level(tile->heading) || ground_is_clear_of_junctions(ground, at);
}

bool ground_can_cross(const Ground *ground, Point at, Heading heading)
{
    const Tile *tile = ground_at(ground, at);
    if (tile->stub || !ground_can_take_junction(ground, at) || tile->heading == heading ||
        tile->heading == heading_reversed(heading))
        return false;
    /* No glyph shows an upright rail across a diagonal. */
    return heading_is_level(heading) || heading_is_level(tile->heading) ||
           (heading_is_diagonal(heading) && heading_is_diagonal(tile->heading));
}

bool ground_can_step(const Ground *ground, Point from, Heading heading, uint64_t parting)
{
    for (int side = -1; side <= 1 && heading_is_diagonal(heading); side += 2) {
        const Tile *tile = ground_at(ground, point_ahead(from, heading_turned(heading, side)));
        const bool level = tile->kind == TILE_STRAIGHT && heading_is_level(tile->heading);
        if (tile->links && !level && !(tile->links & parting))
            return false;
    }
    return true;
}

static void keep_level(Ground *ground, Point at)
{
    if (ground_has(ground, at))
        ground->tiles[ground_index(ground, at)].level_only = true;
}

static void mark_neighbours(Ground *ground, Point from, Heading heading)
{
    keep_level(ground, point_ahead(from, EAST));
    keep_level(ground, point_ahead(from, WEST));
    for (int side = -1; side <= 1 && heading_is_diagonal(heading); side += 2)
        keep_level(ground, point_ahead(from, heading_turned(heading, side)));
}

bool ground_lay(Ground *ground, const Rail *rail, int link)
{
    for (int i = 1; i + 1 < rail->count; i++) {
        const Point at = rail->cells[i];
        const Heading in = heading_between(rail->cells[i - 1], at);
        const Heading out = heading_between(at, rail->cells[i + 1]);
        Tile *tile = &ground->tiles[ground_index(ground, at)];
        if (has_bit(tile->links, link))
            return false;
        if (!tile->links) {
            tile->kind = in == out ? TILE_STRAIGHT : TILE_CURVE;
            tile->heading = in;
        } else if (tile->kind == TILE_CURVE ? in == out : in != out || !runs(tile, in)) {
            tile->kind = TILE_JUNCTION;
        }
        tile->links |= UINT64_C(1) << link;
        mark_neighbours(ground, at, out);
    }
    return true;
}

static void limit(uint8_t *slack, int most)
{
    *slack = (uint8_t)clamp_int(most, 0, *slack);
}

/* Whether two cells are to be kept apart from side to side, rather than one above the other. It is
 * the same from either, and leaves them free to slide along a straight. */
static bool part_sideways(const Tile *a, const Tile *b, int across, int down)
{
    if ((runs(a, NORTH) || runs(b, NORTH)) && across >= RAILS_APART)
        return true;
    if ((runs(a, EAST) || runs(b, EAST)) && down >= RAILS_APART)
        return false;
    return across >= down;
}

/* A rail that is not one of `links` may stray as far, so each has half of the room between. */
static Slack slack_at(const Ground *ground, Point at, uint64_t links, uint8_t most)
{
    Slack slack = {most, most, most, most};
    for (int down = -NEAR; down <= NEAR; down += BRAILLE_DOWN)
        for (int across = -NEAR; across <= NEAR; across += BRAILLE_ACROSS) {
            const Tile *other = ground_at(
                ground, (Point){at.x + across / BRAILLE_ACROSS, at.y + down / BRAILLE_DOWN});
            if (!(other->links & ~links))
                continue;
            if (part_sideways(ground_at(ground, at), other, abs(across), abs(down)))
                limit(across < 0 ? &slack.west : &slack.east, (abs(across) - RAILS_APART) / 2);
            else
                limit(down < 0 ? &slack.up : &slack.down, (abs(down) - RAILS_APART) / 2);
        }
    return slack;
}

void ground_set_slack(const Ground *ground, Rail *rail)
{
    for (int i = 0; i < rail->count; i++) {
        uint64_t met = 0;
        for (int j = max_int(0, i - MEETING_CELLS); j <= i + MEETING_CELLS && j < rail->count; j++)
            met |= ground_at(ground, rail->cells[j])->links;
        /* At its ends a rail must be level. */
        const int most = clamp_int(2 * min_int(i, rail->count - 1 - i) - 2, 0, SLACK_MAX);
        rail->slack[i] = slack_at(ground, rail->cells[i], met, (uint8_t)most);
    }
}
