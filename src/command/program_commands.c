/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Settings, key bindings, help and the way out. */
#include <string.h>

#include "command/table.h"
#include "command/words.h"
#include "kinds/kinds.h"
#include "screens/board.h"

static void write_settings(const App *app, Text *text)
{
    text_add(text, "Settings\n");
    for (const Setting *setting = setting_table; setting < setting_table + SETTING_COUNT; setting++)
        text_printf(text, "  %-11s %-8s %s\n", setting->name,
                    setting_value(&app->session.settings, setting).text, setting->help);
}

static bool run_set(App *app, Arguments arguments, Error *error)
{
    Session *session = &app->session;
    if (arguments.count == 1) {
        Text text = {0};
        write_settings(app, &text);
        app_show_page(app, "Settings", &text);
        return true;
    }
    const Settings before = session->settings;
    const Setting *setting = setting_named(arguments.words[1], error);
    if (!setting || (arguments.count > 2 &&
                     !setting_change(&session->settings, setting, arguments.words[2], error)))
        return false;
    if (session->settings.evaluation != before.evaluation)
        session->evaluating = session->settings.evaluation;
    /* What was too big may fit now. */
    if (session->settings.memory > before.memory)
        map_clear(&session->analysis.verdicts);
    if (!app->script || arguments.count == 2)
        app_say(app, "%s is %s.", setting->name, setting_value(&session->settings, setting).text);
    return true;
}

static bool bind_key(App *app, const char *key, Arguments words, Error *error)
{
    /* The command may be one quoted word, or the rest of the line. */
    Words inner = words_split(words.words[0]);
    if (words.count == 1 && inner.all.count > 1)
        words = inner.all;
    const bool unbind = strcmp(words.words[0], "none") == 0;
    const Command *command = unbind ? NULL : command_find(words.words[0], !app->script, error);
    Text line = {0};
    for (int i = 0; command && i < words.count; i++) {
        text_add(&line, i ? " " : "");
        words_add_quoted(&line, i ? words.words[i] : command->name);
    }
    if (command || unbind)
        keymap_bind(&app->ui.keymap, key, line.bytes);
    text_free(&line);
    words_free(&inner);
    return command || unbind;
}

static bool run_bind(App *app, Arguments arguments, Error *error)
{
    const KeyTable *keymap = &app->ui.keymap;
    if (arguments.count == 1) {
        Text text = {0};
        for (size_t i = 0; i < keymap->count; i++)
            text_printf(&text, "%-10s %s\n", keymap->bindings[i].key.text,
                        keymap->bindings[i].command);
        app_show_page(app, "Keys", &text);
        return true;
    }
    Label key;
    if (!key_parse(arguments.words[1], &key, error) ||
        (arguments.count > 2 &&
         !bind_key(app, key.text, (Arguments){arguments.count - 2, arguments.words + 2}, error)))
        return false;
    const char *bound = keymap_command(keymap, key.text);
    if (!app->script || arguments.count == 2)
        app_say(app, "%s runs %s.", key.text, bound ? bound : "nothing");
    return true;
}

/* The keys that run the command, with or without operands; the newest first. */
static Label keys_of(const KeyTable *keymap, const Command *command)
{
    enum { SHOWN_MAX = 12 };
    Label keys = {""};
    for (size_t i = keymap->count; i > 0; i--) {
        const Binding *binding = &keymap->bindings[i - 1];
        const size_t length = strcspn(binding->command, " ");
        if (length != strlen(command->name) || !string_starts_with(binding->command, command->name))
            continue;
        if (keys.text[0] && strlen(keys.text) + strlen(binding->key.text) >= SHOWN_MAX)
            return label_printf("%s ..", keys.text);
        keys = label_printf("%s%s%s", keys.text, keys.text[0] ? " " : "", binding->key.text);
    }
    return keys;
}

static void write_rules(const PuzzleKind *kind, Text *text)
{
    text_printf(text, "%s\n  %s\n\n", kind->proper_name, board_view(kind)->rules);
}

static void write_group(const App *app, CommandGroup group, Text *text)
{
    if (app->mode != MODE_SCREEN && group.rows->needs == NEEDS_SCREEN)
        return;
    text_printf(text, "%s\n", group.title);
    for (const Command *command = group.rows; command->name; command++) {
        const Label usage = label_printf("%s %s", command->name, command->usage);
        if (app->mode == MODE_SCREEN)
            text_printf(text, "  %-37s %s\n      %s\n", usage.text,
                        keys_of(&app->ui.keymap, command).text, command->help);
        else
            text_printf(text, "  %s: %s\n", *command->usage ? usage.text : command->name,
                        command->help);
    }
    text_add(text, "\n");
}

static void write_keys(const App *app, Text *text)
{
    text_add(text, "Keys\n");
    for (const Command *command = command_after(NULL); command; command = command_after(command)) {
        const Label keys = keys_of(&app->ui.keymap, command);
        if (keys.text[0])
            text_printf(text, "  %-14s %s\n", keys.text, command->help);
    }
    text_add(text, "\n");
}

static void write_help(const App *app, Text *text)
{
    /* The keys come soon after the rules that matter now. */
    const PuzzleKind *open = app->session.game ? app_puzzle(app)->kind : kinds[0];
    write_rules(open, text);
    if (app->mode == MODE_SCREEN)
        write_keys(app, text);
    for (int i = 0; i < KIND_COUNT; i++)
        if (kinds[i] != open)
            write_rules(kinds[i], text);
    if (app->mode == MODE_SCREEN)
        text_add(text, "Commands\n  Type them at the prompt, where Tab completes and a unique "
                       "prefix is enough. Paste a data set anywhere to load it.\n\n");
    for (int index = 0; command_group(index).title; index++)
        write_group(app, command_group(index), text);
    write_settings(app, text);
}

static bool run_help(App *app, Arguments arguments, Error *error)
{
    Text text = {0};
    if (arguments.count == 1) {
        write_help(app, &text);
        app_show_page(app, "Help", &text);
        return true;
    }
    const Command *command = command_find(arguments.words[1], true, error);
    if (!command)
        return false;
    const Label keys = keys_of(&app->ui.keymap, command);
    app_say(app, "%s%s%s: %s.\nExample: %s%s%s", command->name, *command->usage ? " " : "",
            command->usage, command->help, command->example ? command->example : command->name,
            keys.text[0] ? "\nKeys: " : "", keys.text);
    return true;
}

static bool run_quit(App *app, Arguments arguments, Error *error)
{
    app->quitting = true;
    return true;
}

const Command program_commands[] = {
    {"set", "[NAME [VALUE]]", "show or change a setting", "set motion off", 0, 2, OPERAND_SETTING,
     NEEDS_NOTHING, run_set},
    {"bind", "[KEY [COMMAND|none]]", "show or change what a key runs", "bind z undo 5", 0,
     ANY_NUMBER, OPERAND_BINDING, NEEDS_NOTHING, run_bind},
    {"help", "[COMMAND]", "show the rules, keys and commands", "help load", 0, 1, OPERAND_COMMAND,
     NEEDS_NOTHING, run_help},
    {"quit", "", "leave; the game is saved already", NULL, 0, 0, OPERAND_NONE, NEEDS_NOTHING,
     run_quit},
    {0},
};
