/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways in which a game comes to be open. A failure leaves the current one as it was. */
#pragma once

#include "app/app.h"

/* FILE, FILE:N or NAME; "-" is standard input. */
bool open_ref(App *app, const char *word, Error *error);
bool open_pasted(App *app, const Text *pasted, Error *error);
/* Takes the list over. */
void open_list(App *app, PuzzleList *list, size_t index);
/* A puzzle of the open file or of the collection. */
void open_entry(App *app, PuzzleList *list, size_t index);
/* The game that was open last. The first time, opens the first puzzle and returns false. */
bool open_last(App *app);

/* Reads on in a long file that is open, for a moment or until it has `wanted` data sets. */
void open_read_on(App *app, size_t wanted);
