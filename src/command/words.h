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
