/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ways between two positions of one group, and what is known of the shortest. */
#pragma once

#include "kinds/yard/groups.h"

enum { YARD_WAY_MAX = 64 }; /* more moves than any position needs; see sorting.h */

typedef struct {
    int moves;
    Position positions[YARD_WAY_MAX + 1]; /* the first to the last */
} Way;

typedef struct {
    int at_least;
    int beat; /* only ways with fewer moves than this are wanted */
} Bounds;

typedef struct Perimeter Perimeter;
typedef struct QueryListener QueryListener;

/* A question, and the answer so far. Every method of search narrows the same bounds. */
typedef struct {
    const Group *group;
    Position start, goal; /* they have cars only in this group, and no obstacle between them */
    Bounds bounds;
    Way best; /* the way that last lowered `bounds.beat`; it has no moves until one has */
    Perimeter *perimeter;    /* optional: of the goal */
    QueryListener *listener; /* optional */
} Query;

/* Is told how a query stands, before each step that takes long enough to matter. */
struct QueryListener {
    void (*narrowed)(QueryListener *listener, const Query *query);
};

static inline void query_tell(const Query *query)
{
    if (query->listener)
        query->listener->narrowed(query->listener, query);
}

static inline bool query_is_answered(const Query *query)
{
    return query->bounds.at_least >= query->bounds.beat;
}

/* Keeps a way from the start to the goal, if it beats the bound. */
void query_offer(Query *query, const Way *way);

static inline Position way_end(const Way *way)
{
    return way->positions[way->moves];
}

/* Does nothing if the way ends there already. */
void way_add(Way *way, Position position);
void way_reverse(Way *way);

/* The group's cars, with all other lines empty. */
static inline Position group_part(const Group *group, Position position)
{
    return group_transplant(group, position, 0);
}

/* The ends that have none of its exchange lines, as bits. */
unsigned group_dead_ends(const Group *group);
/* Lists the positions one move away, and returns their number. */
int group_neighbours(const Group *group, Position position, Position neighbours[STEPS_MAX]);
