/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An exchange line as it lies on the screen: a chain of cells, each next to the one before. */
#pragma once

#include "canvas/canvas.h"

enum { RAIL_CELLS_MAX = 400 };

/* Anticlockwise, in eighths of a turn. */
typedef enum { EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST, SOUTH_WEST, SOUTH, SOUTH_EAST } Heading;

enum { HEADING_COUNT = 8 };

/* How many dots a curve may stray from a cell's middle, each way, to be round. */
typedef struct {
    uint8_t west, east, up, down;
} Slack;

/* From the label of the link's end a to that of its end b, with a cell of each. */
typedef struct {
    int count; /* 0 if it is not drawn */
    Point cells[RAIL_CELLS_MAX];
    Slack slack[RAIL_CELLS_MAX];
} Rail;

static inline Heading heading_turned(Heading heading, int eighths)
{
    return (Heading)((heading + (unsigned)eighths) % HEADING_COUNT);
}

static inline Heading heading_reversed(Heading heading)
{
    return heading_turned(heading, HEADING_COUNT / 2);
}

static inline bool heading_is_level(Heading heading)
{
    return heading == EAST || heading == WEST;
}

static inline bool heading_is_diagonal(Heading heading)
{
    return heading % 2;
}

static inline Point point_ahead(Point point, Heading heading)
{
    static const Point steps[HEADING_COUNT] = {{1, 0},  {1, -1}, {0, -1}, {-1, -1},
                                               {-1, 0}, {-1, 1}, {0, 1},  {1, 1}};
    return (Point){point.x + steps[heading].x, point.y + steps[heading].y};
}

/* The two must be neighbours. */
static inline Heading heading_between(Point from, Point to)
{
    static const Heading headings[3][3] = {
        {NORTH_WEST, NORTH, NORTH_EAST}, {WEST, EAST, EAST}, {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    return headings[to.y - from.y + 1][to.x - from.x + 1];
}
