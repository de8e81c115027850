/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways in which a game comes to be open. A failure leaves the current one as it was. */
#pragma once

#include "app/app.h"
#include "catalog/groups.h"

/* FILE, FILE:N or NAME; "-" is standard input. */
bool open_ref(App *app, const char *word, Error *error);
bool open_code(App *app, const char *code, Error *error);
/* Data sets, or text with a code or the name of a daily in it. */
bool open_pasted(App *app, const Text *pasted, Error *error);
/* Takes the list over. */
void open_list(App *app, PuzzleList *list, size_t index);
/* A puzzle of the open file or of the collection. */
void open_entry(App *app, PuzzleList *list, size_t index);
bool open_daily(App *app, const PuzzleGroup *group, int day, Error *error);
/* The round that is unfinished, unless a `fresh` one is wanted. */
bool open_endless(App *app, const PuzzleGroup *group, bool fresh, Error *error);
/* It is listed again, if it has been removed. */
bool open_own(App *app, const OwnPuzzle *own, Error *error);
/* The game that was open last. The first time, opens the first puzzle and returns false. */
bool open_last(App *app);

/* Reads on in a long file that is open, for a moment or until it has `wanted` data sets. */
void open_read_on(App *app, size_t wanted);
