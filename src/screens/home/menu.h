/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The items of one folder of the home screen, or all those that pass a filter. */
#pragma once

#include "screens/home/item.h"

/* Set the first three, and leave the rest zero. */
typedef struct {
    Item folder;
    Text filter; /* looks into all folders */
    int today;

    Item *items;
    size_t count, capacity;
    bool guessed; /* nothing matches the filter, and these nearly do */
} Menu;

/* Lists the items afresh. */
void menu_fill(Menu *menu, const Session *session);
void menu_free(Menu *menu);
/* The one that the items are from. */
Item menu_folder(const Menu *menu);
/* The row of an item, or `fallback`. */
size_t menu_find(const Menu *menu, Item item, size_t fallback);
/* The heading above a row that starts a section, which may be empty; else nullptr. */
const char *menu_heading(const Menu *menu, const Session *session, size_t row);
