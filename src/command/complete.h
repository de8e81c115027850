/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What could come next on a command line. */
#pragma once

#include "command/app.h"

typedef struct {
    char **words;
    size_t count, capacity;
    bool files; /* file names may come too; the line editor knows how to list those */
} Completions;

/* The words that start with `word`, after the text `before` it. */
Completions complete_word(const App *app, const char *before, const char *word);
void completions_free(Completions *completions);
