/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What `next` and `previous` lead to, and how far the player has come there. */
#pragma once

#include "catalog/groups.h"
#include "session/session.h"

typedef enum {
    NEIGHBOUR_NONE,
    NEIGHBOUR_ENTRY, /* of the same list */
    NEIGHBOUR_MADE,  /* by the list's request, once it is wanted */
    NEIGHBOUR_DAILY,
    NEIGHBOUR_ENDLESS,
    NEIGHBOUR_OWN,
} NeighbourType;

typedef struct {
    NeighbourType type;
    size_t index;             /* of an entry, or among the user's own */
    const PuzzleGroup *group; /* of a daily, or of endless play */
    int day;
} Neighbour;

Neighbour next_find(const Session *session, bool forward);
/* Whether the game is won, and there is another to go on to. */
bool next_is_due(const Session *session);

/* Each may add nothing. */
/* What `next` opens: "Maypole", "today's Yard", "endless Yard, level 4". */
void next_describe(const Session *session, Text *text);
/* That, if it is due; else the open puzzle. */
void next_describe_going_on(const Session *session, Text *text);
/* "Weather: 9 of 27 won", "3-day streak", "Up to level 4". */
void next_progress(const Session *session, Text *text);
