/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/table.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "command/words.h"

enum { SUGGESTION_DISTANCE_MAX = 3 };

CommandGroup command_group(int index)
{
    const CommandGroup groups[] = {
        {"Playing", play_commands},      {"Analysis", analysis_commands},
        {"Explanations", why_commands},  {"Searches", search_commands},
        {"Puzzles", puzzle_commands},    {"What if", edit_commands()},
        {"Files", file_commands},        {"The program", program_commands},
        {"The screen", screen_commands},
    };
    return (size_t)index < COUNT_OF(groups) ? groups[index] : (CommandGroup){0};
}

const Command *command_after(const Command *command)
{
    if (command && command[1].name)
        return command + 1;
    bool next = !command;
    for (int index = 0; command_group(index).title; index++) {
        if (next)
            return command_group(index).rows;
        for (const Command *row = command_group(index).rows; row->name; row++)
            next |= row == command;
    }
    return NULL;
}

static void suggest(const char *name, Error *error)
{
    const Command *nearest = NULL;
    int least = SUGGESTION_DISTANCE_MAX + 1;
    for (const Command *command = command_after(NULL); command; command = command_after(command)) {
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
    const Command *found = NULL;
    int matches = 0;
    Text names = {0};
    for (const Command *command = command_after(NULL); command; command = command_after(command)) {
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
    return matches == 1 && by_prefix ? found : NULL;
}

static bool dispatch(App *app, Arguments arguments, Origin origin, Error *error)
{
    const Command *command = command_find(arguments.words[0], origin == FROM_PROMPT, error);
    if (!command)
        return false;
    if (arguments.count - 1 < command->fewest || arguments.count - 1 > command->most)
        return REFUSE(error, "usage: %s%s%s", command->name, *command->usage ? " " : "",
                      command->usage);
    if (command->needs == NEEDS_SCREEN && app->mode != MODE_SCREEN)
        return REFUSE(error, "'%s' needs the full screen", command->name);
    if (command->needs != NEEDS_NOTHING && !app->session.game)
        return REFUSE(error, "'%s' needs a puzzle; 'load' or 'new' opens one", command->name);
    const Screen screen = app->ui.screen;
    if (command->needs == NEEDS_BOARD && screen != SCREEN_BOARD && screen != SCREEN_TREE) {
        if (origin == FROM_KEY)
            return REFUSE(error, "'%s' is for the board; %s goes back to it", command->name,
                          keymap_key(&app->ui.keymap, "cancel").text);
        app_switch_screen(app, SCREEN_BOARD);
    }
    Label name = label_printf("%s", command->name);
    arguments.words[0] = name.text;
    return command->run(app, arguments, error);
}

void command_run_words(App *app, Arguments arguments, Origin origin)
{
    Error error;
    if (arguments.count > 0 && !dispatch(app, arguments, origin, &error))
        app_complain(app, &error);
}

void command_run(App *app, const char *line, Origin origin)
{
    Words words = words_split(line);
    if (words.unfinished) {
        Error error;
        error_set(&error, ERROR_REFUSED, "a quote is not closed");
        app_complain(app, &error);
    } else {
        command_run_words(app, words.all, origin);
    }
    words_free(&words);
}

bool command_count(Arguments arguments, int fallback, int *count, Error *error)
{
    *count = fallback;
    return arguments.count < 2 || number_parse(arguments.words[1], 0, INT_MAX, count) ||
           REFUSE(error, "%s: expected a number, found %s", arguments.words[0],
                  label_quoted(arguments.words[1]).text);
}
