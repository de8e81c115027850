/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One thing that the home screen offers. Some are folders of others. */
#pragma once

#include "catalog/groups.h"
#include "session/session.h"

#define IMPOSSIBLE_LABEL "impossible"

typedef enum {
    /* Folders. */
    ITEM_HOME,
    ITEM_GROUP,
    ITEM_LESSONS,
    ITEM_OWN_PUZZLES,
    ITEM_FILE,

    ITEM_GO_ON,
    ITEM_DAILY,
    ITEM_CALENDAR,
    ITEM_ENDLESS,
    ITEM_DEAL,
    ITEM_COLLECTED,
    ITEM_LESSON,
    ITEM_OWN,
    ITEM_DATA_SET,
    ITEM_CODE, /* the filter itself is one */
} ItemType;

typedef struct {
    ItemType type;
    int day;
    const PuzzleGroup *group;
    size_t index; /* in the list that it is from */
} Item;

static inline bool item_is_folder(Item item)
{
    return item.type <= ITEM_FILE;
}

bool item_equals(Item a, Item b);
/* `room` holds a title that has to be made up. */
const char *item_title(const Session *session, Item item, Label *room);
/* What is typed to open it; empty if nothing is. */
Label item_name(const Session *session, Item item);
/* nullptr unless it is from the collection or the open file. */
PuzzleEntry *item_entry(const Session *session, Item item);
/* Of its puzzle; 0 if it has none, or none yet. */
uint64_t item_fingerprint(const Session *session, Item item);
/* The open puzzle's item, and the folder that has it. */
Item item_of_game(const Session *session, Item *folder);
/* The heading that it stands under. Every daily counts as today's. */
const char *item_section(const Session *session, Item item);
