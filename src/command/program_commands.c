/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Settings, key bindings and the way out. */
#include <stdlib.h>
#include <string.h>

#include "app/command.h"
#include "app/leaving.h"
#include "app/words.h"
#include "command/complete.h"
#include "command/help.h"
#include "command/remembered.h"
#include "command/table.h"
#include "screens/page.h"

static bool run_set(App *app, Arguments arguments, Error *error)
{
    Session *session = &app->session;
    if (arguments.count == 1) {
        Text text = {};
        help_write_settings(app, &text);
        page_show(app, "Settings", &text);
        return true;
    }
    const Settings before = session->settings;
    const Setting *setting = setting_named(arguments.words[1], error);
    if (!setting || (arguments.count > 2 &&
                     !setting_change(&session->settings, setting, arguments.words[2], error)))
        return false;
    if (arguments.count > 2 && app->origin != FROM_SCRIPT)
        session_remember(session, setting->name);
    if (session->settings.evaluation != before.evaluation)
        session->evaluating = session->settings.evaluation;
    /* What was too big may fit now. */
    if (session->settings.memory > before.memory)
        analysis_forget(&session->analysis);
    if (!app->script || arguments.count == 2)
        app_say(app, "%s is %s.", setting->name, setting_value(&session->settings, setting).text);
    return true;
}

static bool is_only_prompt_key(const KeyTable *keymap, const char *key)
{
    bool found = false;
    for (size_t i = 0; i < keymap->count; i++) {
        const Binding *binding = &keymap->bindings[i];
        if (strcmp(binding->command, "prompt") != 0)
            continue;
        if (strcmp(binding->key.text, key) != 0)
            return false;
        found = true;
    }
    return found;
}

static bool bind_key(App *app, const char *key, Arguments words, Error *error)
{
    /* The command may be one quoted word, or the rest of the line. */
    Words inner = words_split(words.words[0]);
    if (words.count == 1 && inner.all.count > 1)
        words = inner.all;
    const bool unbind = strcmp(words.words[0], "none") == 0;
    const Command *command = unbind ? nullptr : command_find(words.words[0], !app->script, error);
    Text line = {};
    for (int i = 0; command && i < words.count; i++) {
        text_add(&line, i ? " " : "");
        words_add_quoted(&line, i ? words.words[i] : command->name);
    }
    const char *scope = command ? command_scope(command) : nullptr;
    if (command || unbind)
        keymap_bind(&app->ui.keymap, key, line.bytes, scope);
    if ((command || unbind) && app->origin != FROM_SCRIPT)
        remembered_keep_key(app, key, line.bytes, scope);
    text_free(&line);
    words_free(&inner);
    return command || unbind;
}

static bool run_bind(App *app, Arguments arguments, Error *error)
{
    const KeyTable *keymap = &app->ui.keymap;
    if (arguments.count == 1) {
        Text text = {};
        for (size_t i = 0; i < keymap->count; i++)
            text_printf(
                &text, "%-10s %s%s\n", keymap->bindings[i].key.text, keymap->bindings[i].command,
                keymap->bindings[i].scope ? label_printf(" (%s)", keymap->bindings[i].scope).text
                                          : "");
        page_show(app, "Keys", &text);
        return true;
    }
    Label key;
    if (!key_parse(arguments.words[1], &key, error))
        return false;
    /* It would be remembered, with no prompt left at which to take it back. */
    if (arguments.count > 2 && app->origin != FROM_SCRIPT && is_only_prompt_key(keymap, key.text))
        return REFUSE(error, "only %s opens the prompt; first bind another key to 'prompt'",
                      key.text);
    if (arguments.count > 2 &&
        !bind_key(app, key.text, (Arguments){arguments.count - 2, arguments.words + 2}, error))
        return false;
    const Frame frame = app_frame(app, AT_REST);
    const char *bound = keymap_command(keymap, frame_key_context(&frame), key.text);
    if (!app->script || arguments.count == 2)
        app_say(app, "%s runs %s.", key.text, bound ? bound : "nothing");
    return true;
}

static bool run_quit(App *app, Arguments arguments, Error *error)
{
    if (arguments.count == 2 && strcmp(arguments.words[1], "--force") == 0) {
        app->gives_up_unsaved = !app_is_guarded(app);
        app->quitting = true;
        return true;
    }
    char *folder = arguments.count > 1 ? words_path(arguments, 1) : nullptr;
    const bool done = leaving_quit(app, folder, error);
    free(folder);
    return done;
}

static void complete_setting(Completions *completions)
{
    Error unknown;
    const Setting *named = completions->before.count == 2
                               ? setting_named(completions->before.words[1], &unknown)
                               : nullptr;
    if (named)
        completions_offer_all(completions, setting_choices(named));
    for (int i = 0; i < SETTING_COUNT && completions->before.count == 1; i++)
        completions_offer(completions, setting_table[i].name);
}

static void complete_binding(Completions *completions)
{
    if (completions->before.count == 1)
        completions_offer_all(completions, key_names);
    else if (completions->before.count == 2)
        complete_commands(completions);
}

static const Command rows[] = {
    {"set", "[NAME [VALUE]]", "show or change a setting", "set motion off", 0, 2,
     .complete = complete_setting, .run = run_set},
    {"bind", "[KEY [COMMAND|none]]", "show or change what a key runs", "bind z undo 5", 0,
     ANY_NUMBER, .complete = complete_binding, .run = run_bind},
    {"quit", "[FOLDER|--force]", "leave; if saving has failed, put the work in a folder", "quit", 0,
     ANY_NUMBER, .keys = "q", .run = run_quit},
    {},
};

const CommandGroup program_commands = {"The program", .rows = rows};
