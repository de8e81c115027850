/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/remembered.h"

#include <string.h>

#include "app/words.h"
#include "command/table.h"

/* All that the configuration binds to a key, in any scope. */
static void describe_configured(const App *app, const char *key, Text *text)
{
    const KeyTable *keys = &app->configured_keys;
    for (size_t i = 0; i < keys->count; i++)
        if (strcmp(keys->bindings[i].key.text, key) == 0)
            text_printf(text, "%s\n", keys->bindings[i].command);
}

void remembered_keep_key(App *app, const char *key, const char *command, const char *scope)
{
    Text name = {};
    Text configured = {};
    text_add(&name, "bind ");
    words_add_quoted(&name, key);
    describe_configured(app, key, &configured);
    preferences_keep(&app->session.store.preferences, text_string(&name), scope,
                     command ? command : "none", text_string(&configured));
    text_free(&name);
    text_free(&configured);
}

static void apply_setting(Session *session, const char *name, const Preference *preference)
{
    Error ignored; /* it is from a release with other settings */
    const Setting *setting = setting_named(name, &ignored);
    if (setting && preference_holds(preference, setting_value(&session->configured, setting).text))
        setting_change(&session->settings, setting, preference->value, &ignored);
}

static void apply_key(App *app, const char *key, const Preference *preference)
{
    Text configured = {};
    describe_configured(app, key, &configured);
    Words words = words_split(preference->value);
    Error unknown;
    const Command *command =
        words.all.count > 0 ? command_find(words.all.words[0], false, &unknown) : nullptr;
    if (preference_holds(preference, text_string(&configured)))
        keymap_bind(&app->ui.keymap, key, command ? preference->value : nullptr,
                    command ? command_scope(command) : nullptr);
    words_free(&words);
    text_free(&configured);
}

void remembered_apply(App *app)
{
    Session *session = &app->session;
    session->configured = session->settings;
    for (size_t i = 0; i < app->ui.keymap.count; i++) {
        const Binding *binding = &app->ui.keymap.bindings[i];
        keymap_bind(&app->configured_keys, binding->key.text, binding->command, binding->scope);
    }
    for (size_t i = 0; i < session->store.preferences.count; i++) {
        const Preference *preference = &session->store.preferences.all[i];
        Words name = words_split(preference->name);
        if (name.all.count == 2 && strcmp(name.all.words[0], "set") == 0)
            apply_setting(session, name.all.words[1], preference);
        else if (name.all.count == 2)
            apply_key(app, name.all.words[1], preference);
        words_free(&name);
    }
    session->evaluating = session->settings.evaluation;
}
