/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a command offers for completing its operands. */
#pragma once

#include "app/app.h"

/* A word that is being completed, and what it could be. */
typedef struct {
    const App *app;
    Arguments before; /* the command's name, and the operands so far */
    const char *word;

    char **words;
    size_t count, capacity;
    bool files; /* file names may come too; the line editor knows how to list those */
} Completions;

/* Each passes over words that do not start as the one being completed does. */
void completions_offer(Completions *completions, const char *word);
void completions_offer_all(Completions *completions, const char *const *words); /* to a nullptr */
void completions_free(Completions *completions);

/* For a row's `complete`. */
void complete_files(Completions *completions);
void complete_moves(Completions *completions);
