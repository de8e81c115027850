/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which command each key runs. Keys go by name: a character, C-a to C-z, or one of `key_names`. */
#pragma once

#include "base/text.h"

typedef struct {
    Label key;
    char *command;
} Binding;

/* {0} is an empty KeyTable. */
typedef struct {
    Binding *bindings; /* the oldest first */
    size_t count, capacity;
} KeyTable;

/* Ends with NULL. */
extern const char *const key_names[];

/* Accepts a name in any case. */
bool key_parse(const char *word, Label *key, Error *error);

/* NULL for a command unbinds the key. */
void keymap_bind(KeyTable *keymap, const char *key, const char *command);
/* NULL if the key is not bound. */
const char *keymap_command(const KeyTable *keymap, const char *key);
/* The key that was last bound to the command, as it is shown; or else ":command". */
Label keymap_key(const KeyTable *keymap, const char *command);
void keymap_free(KeyTable *keymap);
