/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Long options, from a table that also gives their help. For the main thread only. */
#pragma once

#include "base/text.h"

enum { OPTIONS_MAX = 16 };

typedef struct {
    const char *name;
    const char *value_name; /* nullptr for a flag */
    const char *help;
    const char *value; /* after parsing: nullptr if not given, "" for a flag that was */
} Option;

/* Words, as main gets them. */
typedef struct {
    int count;
    char **words;
} Arguments;

/* The first word is the command's name. Leaves `arguments` holding the operands alone. */
bool options_parse(Arguments *arguments, Option *options, size_t count, Error *error);
void options_describe(const Option *options, size_t count, Text *text);

/* Each leaves its result alone if the option was not given. */
bool option_number(const Option *option, int low, int high, int *number, Error *error);
bool option_seconds(const Option *option, double *seconds, Error *error);
bool option_seed(const Option *option, uint64_t *seed, Error *error);
bool option_choice(const Option *option, const char *const *names, int count, int *choice,
                   Error *error);

/* The place of `word` among `names`, or else -1 and an error that lists them. */
int choice_find(const char *word, const char *const *names, int count, Error *error);
