/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/table.h"

#include <stdlib.h>
#include <string.h>

#include "app/task.h"
#include "app/words.h"
#include "base/memory.h"

enum { SUGGESTION_DISTANCE_MAX = 3 };

static int group_index(const Command *command)
{
    int index = 0;
    for (;; index++)
        for (const Command *row = command_group(index)->rows; row->name; row++)
            if (row == command)
                return index;
}

const Command *command_after(const Command *command)
{
    if (command && command[1].name)
        return command + 1;
    for (int index = command ? group_index(command) + 1 : 0; command_group(index); index++)
        if (command_group(index)->rows->name)
            return command_group(index)->rows;
    return nullptr;
}

const char *command_scope(const Command *command)
{
    const CommandGroup *group = command_group(group_index(command));
    return group->screen ? group->screen->name : group->kind ? group->kind->name : nullptr;
}

static void bind_row(KeyTable *keymap, const Command *command, const char *scope)
{
    for (const char *keys = command->keys; keys && *keys; keys += *keys == ' ') {
        const int length = (int)strcspn(keys, " ");
        const int key_length = 1 + (int)strcspn(keys + 1, " =");
        const Label line = key_length < length
                               ? label_printf("%s %.*s", command->name, length - key_length - 1,
                                              keys + key_length + 1)
                               : label_printf("%s", command->name);
        keymap_bind(keymap, label_printf("%.*s", key_length, keys).text, line.text, scope);
        keys += length;
    }
}

/* The keys of one screen or kind come last, so that they hide the general ones. */
void command_bind_defaults(KeyTable *keymap)
{
    for (int scoped = 0; scoped <= 1; scoped++)
        for (const Command *command = command_after(nullptr); command;
             command = command_after(command))
            if (command->keys && (command_scope(command) != nullptr) == scoped)
                bind_row(keymap, command, command_scope(command));
}

static void suggest(const char *name, Error *error)
{
    const Command *nearest = nullptr;
    int least = SUGGESTION_DISTANCE_MAX + 1;
    for (const Command *command = command_after(nullptr); command;
         command = command_after(command)) {
        const int distance = string_distance(name, command->name);
        if (distance < least && distance < (int)strlen(command->name)) {
            least = distance;
            nearest = command;
        }
    }
    if (nearest)
        error_set(error, ERROR_REFUSED, "unknown command %s; did you mean '%s'?",
                  label_quoted(name).text, nearest->name);
    else
        error_set(error, ERROR_REFUSED, "unknown command %s; 'help' lists them",
                  label_quoted(name).text);
}

const Command *command_find(const char *name, bool by_prefix, Error *error)
{
    const Command *found = nullptr;
    int matches = 0;
    Text names = {};
    for (const Command *command = command_after(nullptr); command;
         command = command_after(command)) {
        if (strcmp(command->name, name) == 0) {
            text_free(&names);
            return command;
        }
        if (*name && command->needs != NEEDS_SCREEN && string_starts_with(command->name, name)) {
            found = command;
            text_printf(&names, "%s%s", matches++ ? ", " : "", command->name);
        }
    }
    if (matches == 0)
        suggest(name, error);
    else if (matches > 1)
        error_set(error, ERROR_REFUSED, "%s could be %s", label_quoted(name).text,
                  text_string(&names));
    else if (!by_prefix)
        error_set(error, ERROR_REFUSED, "a script must spell '%s' in full", found->name);
    text_free(&names);
    return matches == 1 && by_prefix ? found : nullptr;
}

static bool dispatch(App *app, Arguments arguments, Error *error)
{
    const Command *command = command_find(arguments.words[0], app->origin == FROM_PROMPT, error);
    if (!command)
        return false;
    if (strcmp(command->name, "cancel") != 0)
        task_await(app);
    if (arguments.count - 1 < command->fewest || arguments.count - 1 > command->most)
        return REFUSE(error, "usage: %s%s%s", command->name, *command->usage ? " " : "",
                      command->usage);
    if (command->needs == NEEDS_SCREEN && !app->front.has_screen)
        return REFUSE(error, "'%s' needs the full screen", command->name);
    if (command->needs != NEEDS_NOTHING && !app->session.game)
        return REFUSE(error, "'%s' needs a puzzle; 'load' or 'new' opens one", command->name);
    const Screen *home = command_group(group_index(command))->screen;
    if (home && !app_is_open(app, home))
        return REFUSE(error, "'%s' is for the %s screen", command->name, home->name);
    if (command->needs == NEEDS_BOARD && !ui_top(&app->ui)->screen->shows_game) {
        if (app->origin == FROM_KEY)
            return REFUSE(error, "'%s' is for the board; %s goes back to it", command->name,
                          app_key(app, "cancel").text);
        app_show_board(app);
    }
    if (!command->run)
        return app_act(app, command->action, error) != RESPONSE_REFUSED;
    Label name = label_printf("%s", command->name);
    arguments.words[0] = name.text;
    return command->run(app, arguments, error);
}

static void run_line(App *app, const char *line)
{
    Words words = words_split(line);
    Error error;
    const bool done = words.unfinished ? REFUSE(&error, "a quote is not closed")
                                       : words.all.count == 0 || dispatch(app, words.all, &error);
    if (!done)
        app_complain(app, &error);
    words_free(&words);
    if (app->ui.question.length > 0 && app->asking_command.length == 0) {
        text_add(&app->asking_command, line);
        app->asking_origin = app->origin;
    }
}

void command_run_next(App *app)
{
    while (app->next_command.length > 0) {
        Text line = app->next_command;
        app->next_command = (Text){};
        run_line(app, text_string(&line));
        text_free(&line);
    }
}

void command_run(App *app, const char *line, Origin origin)
{
    const Origin outer = app->origin;
    char *copy = memory_string(line); /* the command may free it, as `bind` does */
    app->origin = origin;
    run_line(app, copy);
    command_run_next(app);
    app->origin = outer;
    free(copy);
}

void command_answer(App *app, bool yes)
{
    Text line = app->asking_command;
    app->asking_command = (Text){};
    text_truncate(&app->ui.question, 0);
    if (yes) {
        app->confirmed = true;
        command_run(app, text_string(&line), app->asking_origin);
        app->confirmed = false;
    } else if (app->asking_origin == FROM_SCRIPT) {
        Error error;
        error_set(&error, ERROR_REFUSED, "not done, since you said no");
        app->origin = FROM_SCRIPT;
        app_complain(app, &error);
        app->origin = FROM_KEY;
    }
    text_free(&line);
}
