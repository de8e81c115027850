/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/home/item.h"

#include "app/next.h"
#include "base/date.h"
#include "base/file.h"
#include "catalog/collection.h"
#include "catalog/lessons.h"
#include "session/progress.h"

bool item_equals(Item a, Item b)
{
    return a.type == b.type && a.day == b.day && a.group == b.group && a.index == b.index;
}

static const char *go_on_title(const Session *session)
{
    return next_is_due(session) ? "Next" : progress_has_begun(session) ? "Go on" : "Start";
}

static const char *entry_title(const Session *session, Item item, Label *room)
{
    const Puzzle *puzzle = item_entry(session, item)->puzzle;
    if (puzzle->title)
        return puzzle->title;
    *room = label_printf("%s %zu", puzzle->kind->proper_name, item.index + 1);
    return room->text;
}

const char *item_title(const Session *session, Item item, Label *room)
{
    switch (item.type) {
    case ITEM_HOME:
        return "Choose a puzzle";
    case ITEM_LESSONS:
        return "Lessons on search";
    case ITEM_LESSON:
        *room = lesson_title(lesson_at(item.index));
        return room->text;
    case ITEM_OWN_PUZZLES:
        return "Your puzzles";
    case ITEM_FILE:
        return file_base_name(session->file.name);
    case ITEM_GO_ON:
        return go_on_title(session);
    case ITEM_CALENDAR:
        return "Calendar";
    case ITEM_DEAL:
        return "A fresh deal";
    case ITEM_CODE:
        return "The puzzle in this code";
    case ITEM_OWN:
        return session->store.own.all[item.index].title;
    case ITEM_COLLECTED:
    case ITEM_DATA_SET:
        return entry_title(session, item, room);
    case ITEM_GROUP:
    case ITEM_DAILY:
    case ITEM_ENDLESS:
        break;
    }
    return item.group->title;
}

Label item_name(const Session *session, Item item)
{
    const OwnPuzzles *own = &session->store.own;
    switch (item.type) {
    case ITEM_DAILY:
        return series_daily_name(item.group, item.day);
    case ITEM_COLLECTED:
        return collection_name(item_entry(session, item)->puzzle);
    case ITEM_LESSON:
        return label_printf("%s", lesson_at(item.index)->name);
    case ITEM_OWN:
        return own_puzzles_name(own, &own->all[item.index]);
    default:
        return (Label){""};
    }
}

PuzzleEntry *item_entry(const Session *session, Item item)
{
    return item.type == ITEM_COLLECTED  ? &session->collection.entries[item.index]
           : item.type == ITEM_DATA_SET ? &session->file.entries[item.index]
                                        : nullptr;
}

uint64_t item_fingerprint(const Session *session, Item item)
{
    switch (item.type) {
    case ITEM_GO_ON:
        return session->game->fingerprint;
    case ITEM_DAILY:
        return rounds_daily(&session->store.rounds, item.group->name, item.day);
    case ITEM_ENDLESS:
        return endless_unfinished(session, item.group);
    case ITEM_OWN:
        return session->store.own.all[item.index].fingerprint;
    case ITEM_COLLECTED:
    case ITEM_DATA_SET:
        return puzzle_list_fingerprint(item_entry(session, item));
    default:
        return 0;
    }
}

Item item_of_game(const Session *session, Item *folder)
{
    const OwnPuzzles *all = &session->store.own;
    const OwnPuzzle *own = own_puzzles_find(all, session->game->fingerprint);
    const PuzzleGroup *endless = endless_open_group(session);
    SeriesPuzzle daily;
    *folder = (Item){.type = ITEM_HOME};
    if (progress_daily_is_open(session, &daily))
        return daily.day == date_today()
                   ? (Item){.type = ITEM_DAILY, .group = daily.group, .day = daily.day}
                   : (Item){.type = ITEM_CALENDAR};
    if (endless)
        return (Item){.type = ITEM_ENDLESS, .group = endless};
    if (session->list == &session->file && puzzle_list_has_several(&session->file)) {
        *folder = (Item){.type = ITEM_FILE};
        return (Item){.type = ITEM_DATA_SET, .index = session->index};
    }
    if (own) {
        *folder = (Item){.type = ITEM_OWN_PUZZLES};
        return (Item){.type = ITEM_OWN, .index = (size_t)(own - all->all)};
    }
    if (session->list != &session->collection)
        return (Item){.type = ITEM_GO_ON};
    const Item collected = {.type = ITEM_COLLECTED, .index = session->index};
    *folder = (Item){.type = ITEM_GROUP, .group = group_of(item_entry(session, collected)->puzzle)};
    return collected;
}

const char *item_section(const Session *session, Item item)
{
    Label unused;
    switch (item.type) {
    case ITEM_DAILY:
    case ITEM_CALENDAR:
        return "Today";
    case ITEM_ENDLESS:
        return "Endless";
    case ITEM_GROUP:
        return "Collection";
    case ITEM_COLLECTED:
        return group_of(item_entry(session, item)->puzzle)->title;
    case ITEM_LESSON:
        return item_title(session, (Item){.type = ITEM_LESSONS}, &unused);
    case ITEM_OWN:
        return session->store.own.all[item.index].only_played
                   ? "Played"
                   : item_title(session, (Item){.type = ITEM_OWN_PUZZLES}, &unused);
    case ITEM_DATA_SET:
        return item_title(session, (Item){.type = ITEM_FILE}, &unused);
    default:
        return "";
    }
}
