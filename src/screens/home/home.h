/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The home screen, from which every puzzle is chosen. */
#pragma once

#include "app/app.h"
#include "screens/home/item.h"

extern const Screen home_screen;

/* Each needs the full screen and a game. */

/* Selects what leads to the open puzzle, or going on, if that is the likelier wish. */
void home_open(App *app);
/* Opens the folder that has a puzzle of the open file or of the collection, and selects it. */
void home_open_at(App *app, Item item);
/* Starts to type a filter, with these letters. */
void home_filter(App *app, const char *filter);

/* Each needs the home screen to be open. */

void home_select(App *app, size_t row);
/* nullptr if there is none. */
const Item *home_selected(const App *app);
