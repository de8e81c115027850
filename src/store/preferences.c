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

/* Returns whether it is news. */
static bool put(Preferences *preferences, const char *name, const char *value, uint64_t configured)
{
    size_t i = 0;
    while (i < preferences->count && strcmp(preferences->all[i].name, name) != 0)
        i++;
    if (i == preferences->count) {
        preferences->all = memory_reserve(preferences->all, &preferences->capacity,
                                          ++preferences->count, sizeof(Preference));
        preferences->all[i] = (Preference){.name = memory_string(name)};
    }
    Preference *preference = &preferences->all[i];
    const bool news = !preference->value || strcmp(preference->value, value) != 0 ||
                      preference->configured != configured;
    free(preference->value);
    preference->value = memory_string(value);
    preference->configured = configured;
    return news;
}

void preferences_keep(Preferences *preferences, const char *name, const char *value,
                      const char *configured)
{
    const uint64_t hash = hash_string(0, configured);
    if (!strpbrk(value, "\r\n") && put(preferences, name, value, hash))
        append_log_add(&preferences->log, "%016" PRIx64 " %s %s", hash, name, value);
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
    if (!saved_parse_hash(line_word(&line), &configured))
        return false;
    const char *command = line_word(&line);
    const char *subject = line_word(&line);
    if (*line)
        put(preferences, label_printf("%s %s", command, subject).text, line, configured);
    return *line != '\0';
}

bool preferences_load(Preferences *preferences, Error *error)
{
    return append_log_read(&preferences->log, take_line, preferences, error);
}
