/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/home/menu.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "catalog/lessons.h"
#include "formats/code.h"
#include "screens/home/filter.h"

static void add(Menu *menu, Item item)
{
    menu->items = memory_reserve(menu->items, &menu->capacity, menu->count + 1, sizeof item);
    menu->items[menu->count++] = item;
}

static void add_each_series(Menu *menu, ItemType type, int day)
{
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));)
        add(menu, (Item){.type = type, .group = group, .day = day});
}

static void add_collected(Menu *menu, const Session *session, const PuzzleGroup *group)
{
    for (size_t i = 0; i < session->collection.count; i++)
        if (group_of(session->collection.entries[i].puzzle) == group)
            add(menu, (Item){.type = ITEM_COLLECTED, .index = i});
}

static void add_lessons(Menu *menu)
{
    for (size_t i = 0; i < lesson_count(); i++)
        add(menu, (Item){.type = ITEM_LESSON, .index = i});
}

/* What the user made comes first, so that play never buries it. */
static void add_own(Menu *menu, const OwnPuzzles *own)
{
    for (int only_played = 0; only_played <= 1; only_played++)
        for (size_t i = own->count; i > 0; i--)
            if (!own->all[i - 1].removed && own->all[i - 1].only_played == only_played)
                add(menu, (Item){.type = ITEM_OWN, .index = i - 1});
}

static void add_data_sets(Menu *menu, const PuzzleList *file)
{
    for (size_t i = 0; i < file->count; i++)
        add(menu, (Item){.type = ITEM_DATA_SET, .index = i});
}

static void add_home(Menu *menu, const Session *session)
{
    add(menu, (Item){.type = ITEM_GO_ON});
    add_each_series(menu, ITEM_DAILY, menu->today);
    if (group_series_after(nullptr))
        add(menu, (Item){.type = ITEM_CALENDAR});
    add_each_series(menu, ITEM_ENDLESS, 0);
    for (const PuzzleGroup *group = nullptr; (group = group_after(group));)
        add(menu, (Item){.type = ITEM_GROUP, .group = group});
    add(menu, (Item){.type = ITEM_LESSONS});
    add(menu, (Item){.type = ITEM_OWN_PUZZLES});
    if (session->file.path || puzzle_list_has_several(&session->file))
        add(menu, (Item){.type = ITEM_FILE});
}

static void add_everything(Menu *menu, const Session *session)
{
    add_each_series(menu, ITEM_DAILY, menu->today);
    add_each_series(menu, ITEM_ENDLESS, 0);
    for (const PuzzleGroup *group = nullptr; (group = group_after(group));)
        add_collected(menu, session, group);
    add_lessons(menu);
    add_own(menu, &session->store.own);
    add_data_sets(menu, &session->file);
}

static void add_folder(Menu *menu, const Session *session)
{
    const PuzzleGroup *group = menu->folder.group;
    switch (menu->folder.type) {
    case ITEM_GROUP:
        if (group->series && group->series->deal)
            add(menu, (Item){.type = ITEM_DEAL, .group = group});
        add_collected(menu, session, group);
        break;
    case ITEM_LESSONS:
        add_lessons(menu);
        break;
    case ITEM_OWN_PUZZLES:
        add_own(menu, &session->store.own);
        break;
    case ITEM_FILE:
        add_data_sets(menu, &session->file);
        break;
    default:
        add_home(menu, session);
    }
}

static const char *section_of(const Menu *menu, const Session *session, Item item)
{
    return item.type == ITEM_DAILY && item.day != menu->today ? "Dailies"
                                                              : item_section(session, item);
}

const char *menu_heading(const Menu *menu, const Session *session, size_t row)
{
    const Item item = menu->items[row];
    if (menu_folder(menu).type != ITEM_HOME &&
        !(item.type == ITEM_OWN && session->store.own.all[item.index].only_played))
        return nullptr;
    const char *section = section_of(menu, session, item);
    const char *above = row > 0 ? section_of(menu, session, menu->items[row - 1]) : "";
    return strcmp(section, above) != 0 ? section : nullptr;
}

/* Keeps the items that match, the good ones first. If none does, it keeps all, and returns false.
 */
static bool sift(Menu *menu, const Session *session, Matcher *judge)
{
    Menu lesser = {};
    size_t kept = 0;
    for (size_t i = 0; i < menu->count; i++) {
        const Match match = judge(&menu->filter, session, menu->items[i]);
        if (match == MATCH_GOOD)
            menu->items[kept++] = menu->items[i];
        else if (match == MATCH_INSIDE_WORD)
            add(&lesser, menu->items[i]);
    }
    for (size_t i = 0; i < lesser.count; i++)
        menu->items[kept++] = lesser.items[i];
    menu_free(&lesser);
    if (kept > 0)
        menu->count = kept;
    return kept > 0;
}

void menu_fill(Menu *menu, const Session *session)
{
    const char *filter = text_string(&menu->filter);
    SeriesPuzzle daily;
    menu->count = 0;
    menu->guessed = false;
    if (series_parse_daily(filter, &daily)) {
        add(menu, (Item){.type = ITEM_DAILY, .group = daily.group, .day = daily.day});
        return;
    }
    (*filter ? add_everything : add_folder)(menu, session);
    if (!*filter || sift(menu, session, filter_match))
        return;
    menu->guessed = sift(menu, session, filter_match_nearly);
    if (!menu->guessed)
        menu->count = 0;
    if (!menu->guessed && code_resembles(filter))
        add(menu, (Item){.type = ITEM_CODE});
}

void menu_free(Menu *menu)
{
    text_free(&menu->filter);
    free(menu->items);
    *menu = (Menu){};
}

Item menu_folder(const Menu *menu)
{
    return menu->filter.length > 0 ? (Item){.type = ITEM_HOME} : menu->folder;
}

size_t menu_find(const Menu *menu, Item item, size_t fallback)
{
    for (size_t row = 0; row < menu->count; row++)
        if (item_equals(menu->items[row], item))
            return row;
    return fallback;
}
