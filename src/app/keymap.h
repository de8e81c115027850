/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which command each key runs. Keys go by name: a character, C-a to C-z, or one of `key_names`. */
#pragma once

#include "base/text.h"

typedef struct {
    Label key;
    char *command;
    const char
        *scope; /* the name of the screen or the kind where it holds; nullptr for everywhere */
} Binding;

/* {} is an empty KeyTable. */
typedef struct {
    Binding *bindings; /* the oldest first; a newer one hides an older one */
    size_t count, capacity;
} KeyTable;

/* Where a key is pressed. Either name may be nullptr. */
typedef struct {
    const char *screen, *kind;
} KeyContext;

/* Ends with nullptr. */
extern const char *const key_names[];

/* Accepts a name in any case. */
bool key_parse(const char *word, Label *key, Error *error);

/* Replaces the key's binding in that scope; with no scope, all its bindings. nullptr for a command
 * leaves the key unbound. */
void keymap_bind(KeyTable *keymap, const char *key, const char *command, const char *scope);
/* nullptr if the key is not bound there. */
const char *keymap_command(const KeyTable *keymap, KeyContext context, const char *key);
/* The newest key that runs the command there, as it is shown; or else ":command". */
Label keymap_key(const KeyTable *keymap, KeyContext context, const char *command);
void keymap_free(KeyTable *keymap);
