/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Settings and keys that the user has changed by hand, to be the same at the next start.
 *
 * Each is kept with the value that the configuration gave it at the time. If the configuration
 * gives it another one later, that is the user's newer wish, and it wins. */
#pragma once

#include "store/append_log.h"

typedef struct {
    char *name;          /* the start of its command: "set speed" or "bind z" */
    Label scope;         /* of a key: the screen or the kind where it holds; empty for everywhere */
    char *value;         /* one line */
    uint64_t configured; /* a hash of the configured value */
} Preference;

typedef struct {
    Preference *all; /* oldest first */
    size_t count, capacity;
    AppendLog log;
} Preferences;

void preferences_init(Preferences *preferences);
void preferences_free(Preferences *preferences);
bool preferences_load(Preferences *preferences, Error *error);

/* Replaces the one of that name and scope; with nullptr for a scope, all of that name. */
void preferences_keep(Preferences *preferences, const char *name, const char *scope,
                      const char *value, const char *configured);
/* The commands that would make all of them again. */
void preferences_write_script(const Preferences *preferences, Text *text);
/* Whether it was made while the configuration gave this value. */
bool preference_holds(const Preference *preference, const char *configured);
