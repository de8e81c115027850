/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A command line as words. Quotes and backslashes work as in a shell; nothing is expanded. */
#pragma once

#include "base/options.h"

typedef struct {
    Arguments all;
    bool unfinished; /* a quote is still open */
    char *storage;
} Words;

/* A word that starts with # starts a comment. */
Words words_split(const char *line);
void words_free(Words *words);
/* Adds a word so that words_split gives it back whole. */
void words_add_quoted(Text *text, const char *word);

/* Each returns a new string, of the words from `first` on. People type a file's name as it is, with
 * its spaces, and may start it with a tilde. */
char *words_join(Arguments arguments, int first);
char *words_path(Arguments arguments, int first);
