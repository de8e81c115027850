/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/help.h"

#include <string.h>

#include "command/complete.h"
#include "command/table.h"
#include "kinds/kinds.h"
#include "screens/page.h"

void help_write_settings(const App *app, Text *text)
{
    text_add(text, "Settings\n");
    for (const Setting *setting = setting_table; setting < setting_table + SETTING_COUNT; setting++)
        text_printf(text, "  %-11s %-8s %s\n", setting->name,
                    setting_value(&app->session.settings, setting).text, setting->help);
}

static bool runs(const Binding *binding, const Command *command)
{
    return strcspn(binding->command, " ") == strlen(command->name) &&
           string_starts_with(binding->command, command->name);
}

static bool holds(const KeyTable *keymap, const Binding *binding, const KeyContext *context)
{
    return !context || keymap_command(keymap, *context, binding->key.text) == binding->command;
}

/* The keys that run the command, with or without operands; the newest first. With a context, only
 * those that hold there. */
static Label keys_of(const KeyTable *keymap, const Command *command, const KeyContext *context)
{
    enum { SHOWN_MAX = 12 };
    Label keys = {""};
    for (size_t i = keymap->count; i > 0; i--) {
        const Binding *binding = &keymap->bindings[i - 1];
        if (!runs(binding, command) || !holds(keymap, binding, context))
            continue;
        if (keys.text[0] && strlen(keys.text) + strlen(binding->key.text) >= SHOWN_MAX)
            return label_printf("%s ..", keys.text);
        keys = label_printf("%s%s%s", keys.text, keys.text[0] ? " " : "", binding->key.text);
    }
    return keys;
}

/* `open` is the puzzle of that kind that is being played, or nullptr. */
static void write_rules(const PuzzleKind *kind, const Puzzle *open, Text *text)
{
    const char *own = open && kind->view->own_rules ? kind->view->own_rules(open) : nullptr;
    text_printf(text, "%s\n  %s\n\n", kind->proper_name, own ? own : kind->view->rules);
}

static void write_group(const App *app, CommandGroup group, Text *text)
{
    if (!group.rows->name || (!app->front.has_screen && group.rows->needs == NEEDS_SCREEN))
        return;
    text_printf(text, "%s\n", group.title);
    for (const Command *command = group.rows; command->name; command++) {
        const Label keys = keys_of(&app->ui.keymap, command, nullptr);
        text_printf(text, "  %s%s%s", command->name, *command->usage ? " " : "", command->usage);
        if (app->front.has_screen && keys.text[0])
            text_printf(text, " (key %s)", keys.text);
        text_printf(text, "%s%s\n", app->front.has_screen ? "\n      " : ": ", command->help);
    }
    text_add(text, "\n");
}

/* A few keys with operands get a row each, since they do different things. */
static void write_keys_of(const KeyTable *keymap, const Command *command, const KeyContext *context,
                          Text *text)
{
    const Label keys = keys_of(keymap, command, context);
    const bool is_cut_short = strstr(keys.text, " ..") != nullptr;
    bool plain = false;
    for (size_t i = 0; i < keymap->count; i++) {
        const Binding *binding = &keymap->bindings[i];
        if (!runs(binding, command) || !holds(keymap, binding, context))
            continue;
        if (strchr(binding->command, ' ') && !is_cut_short)
            text_printf(text, "  %-14s  %s\n", binding->key.text, binding->command);
        else
            plain = true;
    }
    if (plain)
        text_printf(text, "  %-14s  %s\n", keys.text, command->help);
}

typedef enum { KEYS_OF_SCREEN, KEYS_GENERAL, KEYS_OF_KIND } KeyGroup;

static KeyGroup key_group(const Command *command, const KeyContext *context)
{
    const char *scope = command_scope(command);
    return !scope                                ? KEYS_GENERAL
           : strcmp(scope, context->screen) == 0 ? KEYS_OF_SCREEN
                                                 : KEYS_OF_KIND;
}

/* Those that work on the screen in sight. */
static void write_keys(const App *app, Text *text)
{
    const Frame frame = app_frame(app, AT_REST);
    const KeyContext context = frame_key_context(&frame);
    const bool shows_game = ui_top(&app->ui)->screen->shows_game;
    text_add(text, "Keys\n");
    for (KeyGroup group = KEYS_OF_SCREEN; group <= KEYS_OF_KIND; group++)
        for (const Command *command = command_after(nullptr); command;
             command = command_after(command))
            if (key_group(command, &context) == group &&
                (shows_game || command->needs != NEEDS_BOARD))
                write_keys_of(&app->ui.keymap, command, &context, text);
    text_add(text, "\n");
}

static void write_help(const App *app, Text *text)
{
    /* The keys come soon after the rules that matter now. */
    const PuzzleKind *open = app->session.game ? app_puzzle(app)->kind : kinds[0];
    const bool is_playing = ui_top(&app->ui)->screen->shows_game;
    if (is_playing)
        write_rules(open, app->session.game ? app_puzzle(app) : nullptr, text);
    if (app->front.has_screen)
        write_keys(app, text);
    for (int i = 0; i < kind_count; i++)
        if (kinds[i] != open || !is_playing)
            write_rules(kinds[i], nullptr, text);
    if (app->front.has_screen)
        text_add(text, "Commands\n  Type them at the prompt, where Tab completes and a unique "
                       "prefix is enough. Paste a data set anywhere to load it.\n\n");
    for (int index = 0; command_group(index); index++)
        write_group(app, *command_group(index), text);
    help_write_settings(app, text);
}

static bool run_help(App *app, Arguments arguments, Error *error)
{
    Text text = {};
    if (arguments.count == 1) {
        write_help(app, &text);
        page_show(app, "Help", &text);
        return true;
    }
    const Command *command = command_find(arguments.words[1], true, error);
    if (!command)
        return false;
    const Label keys = keys_of(&app->ui.keymap, command, nullptr);
    app_say(app, "%s%s%s: %s.\nExample: %s%s%s", command->name, *command->usage ? " " : "",
            command->usage, command->help, command->example ? command->example : command->name,
            keys.text[0] ? "\nKeys: " : "", keys.text);
    return true;
}

static const Command rows[] = {
    {"help", "[COMMAND]", "show the rules, keys and commands", "help load", 0, 1, .keys = "F1 ?",
     .complete = complete_commands, .run = run_help},
    {},
};

const CommandGroup help_commands = {"Help", .rows = rows};
