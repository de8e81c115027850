/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/preferences.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "formats/saved.h"

void preferences_init(Preferences *preferences)
{
    *preferences = (Preferences){.log.name = "settings-1"};
}

void preferences_free(Preferences *preferences)
{
    for (size_t i = 0; i < preferences->count; i++) {
        free(preferences->all[i].name);
        free(preferences->all[i].value);
    }
    free(preferences->all);
    append_log_free(&preferences->log);
}

static bool is_same(const Preference *preference, const char *scope, const char *value,
                    uint64_t configured)
{
    return strcmp(preference->scope.text, scope) == 0 && strcmp(preference->value, value) == 0 &&
           preference->configured == configured;
}

/* Adds it at the end, in place of those that it outranks. Returns whether that is news. */
static bool put(Preferences *preferences, const char *name, const char *scope, const char *value,
                uint64_t configured)
{
    size_t kept = 0;
    bool is_known = false;
    for (size_t i = 0; i < preferences->count; i++) {
        const Preference old = preferences->all[i];
        if (strcmp(old.name, name) != 0 || (*scope && strcmp(old.scope.text, scope) != 0)) {
            preferences->all[kept++] = old;
            continue;
        }
        /* The last decides: one with a scope always follows the one with none. */
        is_known = is_same(&old, scope, value, configured);
        free(old.name);
        free(old.value);
    }
    preferences->count = kept + 1;
    preferences->all = memory_reserve(preferences->all, &preferences->capacity, preferences->count,
                                      sizeof(Preference));
    preferences->all[kept] = (Preference){memory_string(name), label_printf("%s", scope),
                                          memory_string(value), configured};
    return !is_known;
}

void preferences_keep(Preferences *preferences, const char *name, const char *scope,
                      const char *value, const char *configured)
{
    const uint64_t hash = hash_string(0, configured);
    if (!strpbrk(value, "\r\n") && put(preferences, name, scope ? scope : "", value, hash))
        append_log_add(&preferences->log, "%016" PRIx64 "%s%s %s %s", hash, scope ? "@" : "",
                       scope ? scope : "", name, value);
}

void preferences_write_script(const Preferences *preferences, Text *text)
{
    for (size_t i = 0; i < preferences->count; i++)
        text_printf(text, "%s %s\n", preferences->all[i].name, preferences->all[i].value);
}

bool preference_holds(const Preference *preference, const char *configured)
{
    return preference->configured == hash_string(0, configured);
}

static bool take_line(void *preferences, char *line)
{
    uint64_t configured = 0;
    const char *hash = line_word(&line);
    const char *at = string_until(hash, '@');
    if (!saved_parse_hash(label_printf("%.*s", (int)(at - hash), hash).text, &configured))
        return false;
    const char *command = line_word(&line);
    const char *subject = line_word(&line);
    if (*line)
        put(preferences, label_printf("%s %s", command, subject).text, at + (*at == '@'), line,
            configured);
    return *line != '\0';
}

bool preferences_load(Preferences *preferences, Error *error)
{
    return append_log_read(&preferences->log, take_line, preferences, error);
}
