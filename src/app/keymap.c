/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/keymap.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/utf8.h"

const char *const key_names[] = {
    "Up",  "Down",    "Left", "Right",     "Home",   "End", "PgUp", "PgDn",  "Enter", "Space",
    "Tab", "BackTab", "Esc",  "Backspace", "Delete", "F1",  "F2",   "F3",    "F4",    "F5",
    "F6",  "F7",      "F8",   "F9",        "F10",    "F11", "F12",  nullptr,
};

static const char *const arrows[] = {"↑", "↓", "←", "→"}; /* for the first four names */

bool key_parse(const char *word, Label *key, Error *error)
{
    const char *rest = word;
    if (*word && *word != ' ' && utf8_columns(utf8_next(&rest)) > 0 && !*rest) {
        *key = label_printf("%s", word);
        return true;
    }
    if (strlen(word) == 3 && strncasecmp(word, "C-", 2) == 0 && isalpha((unsigned char)word[2])) {
        *key = label_printf("C-%c", tolower((unsigned char)word[2]));
        return !strchr("chijmz", key->text[2]) ||
               REFUSE(error, "%s belongs to the terminal, and cannot be bound", key->text);
    }
    for (const char *const *name = key_names; *name; name++)
        if (strcasecmp(word, *name) == 0) {
            *key = label_printf("%s", *name);
            return true;
        }
    return REFUSE(error, "%s is not a key: give a character, C-a, or a name such as Home or F5",
                  label_quoted(word).text);
}

static bool is_same_scope(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

void keymap_bind(KeyTable *keymap, const char *key, const char *command, const char *scope)
{
    size_t kept = 0;
    for (size_t i = 0; i < keymap->count; i++) {
        const Binding old = keymap->bindings[i];
        if (strcmp(old.key.text, key) == 0 && (!scope || is_same_scope(old.scope, scope)))
            free(old.command);
        else
            keymap->bindings[kept++] = old;
    }
    keymap->count = kept;
    if (!command)
        return;
    keymap->bindings =
        memory_reserve(keymap->bindings, &keymap->capacity, keymap->count + 1, sizeof(Binding));
    keymap->bindings[keymap->count++] =
        (Binding){label_printf("%s", key), memory_string(command), scope};
}

const char *keymap_command(const KeyTable *keymap, KeyContext context, const char *key)
{
    for (size_t i = keymap->count; i > 0; i--) {
        const Binding *binding = &keymap->bindings[i - 1];
        if (strcmp(binding->key.text, key) == 0 &&
            (!binding->scope || is_same_scope(binding->scope, context.screen) ||
             is_same_scope(binding->scope, context.kind)))
            return binding->command;
    }
    return nullptr;
}

Label keymap_key(const KeyTable *keymap, KeyContext context, const char *command)
{
    for (size_t i = keymap->count; i > 0; i--) {
        const Binding *binding = &keymap->bindings[i - 1];
        if (strcmp(binding->command, command) != 0 ||
            keymap_command(keymap, context, binding->key.text) != binding->command)
            continue;
        for (size_t arrow = 0; arrow < COUNT_OF(arrows); arrow++)
            if (strcmp(binding->key.text, key_names[arrow]) == 0)
                return label_printf("%s", arrows[arrow]);
        return binding->key;
    }
    return label_printf(":%s", command);
}

void keymap_free(KeyTable *keymap)
{
    for (size_t i = 0; i < keymap->count; i++)
        free(keymap->bindings[i].command);
    free(keymap->bindings);
    *keymap = (KeyTable){};
}
