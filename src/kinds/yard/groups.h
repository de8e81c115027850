/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Groups: the sets of lines that exchange lines connect. No car ever leaves its group, so each
 * is a puzzle of its own, and its shape alone tells whether it can be solved. */
#pragma once

#include "kinds/yard/rules.h"

typedef enum {
    SHAPE_FORKED, /* some end has two exchange lines, so any order can be made */
    SHAPE_TRACK,  /* one long track: the order never changes */
    SHAPE_RING,   /* the order only rotates */
} Shape;

typedef struct {
    Shape shape;
    int line_count, link_count;
    /* One end of each line. Reading each line from this end goes along a track or round a ring. */
    End entries[YARD_LINES_MAX];
    /* Read from its entries, no move reverses cars. Then each link runs from an exit, a, to an
     * entry, b. */
    bool directed;
    Link links[YARD_LINKS_MAX];
} Group;

typedef enum { OBSTACLE_NONE, OBSTACLE_CARS, OBSTACLE_ORDER } Obstacle;

/* Returns how many there are. A line with no exchange line is a track by itself. */
int yard_groups(const Yard *yard, Group groups[YARD_LINES_MAX]);
/* `into`, with the group's lines as they are in `from`. */
Position group_transplant(const Group *group, Position from, Position into);
/* The group's cars, line after line, each read from its entry. */
Train group_cars(const Group *group, Position position);
/* What keeps this group from getting from one position to the other. */
Obstacle group_obstacle(const Group *group, Position from, Position to);
/* A bit for each of its lines. */
unsigned group_lines(const Group *group);
/* For a plain yard. */
bool yard_is_possible(const Yard *yard, Position from);
