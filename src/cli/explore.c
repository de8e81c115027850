/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/leaving.h"
#include "app/open.h"
#include "catalog/puzzle_ref.h"
#include "cli/cli.h"
#include "command/lifecycle.h"
#include "command/script.h"
#include "command/table.h"
#include "tui/explorer.h"
#include "tui/signals.h"
#include "tui/terminal.h"

enum { OPTION_ASCII, OPTION_MEMORY, OPTION_PLAY, OPTION_COUNT };

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[OPTION_ASCII] = (Option){"ascii", nullptr, "draw with 7-bit characters only", nullptr};
    options[OPTION_MEMORY] = MEMORY_OPTION;
    options[OPTION_PLAY] =
        (Option){"play", "MOVES", "play these from the start, up to an illegal one", nullptr};
    return OPTION_COUNT;
}

/* Once the data has come through standard input, the keys come from the terminal. */
static bool reopen_keyboard(Error *error)
{
    return isatty(STDIN_FILENO) || freopen("/dev/tty", "r", stdin) || FAIL_ERRNO(error, "/dev/tty");
}

static bool open_game(App *app, const char *ref, Error *error)
{
    if (ref && script_is_lesson(ref))
        return open_ref(app, ref, error) || script_open_lesson(app, ref, error);
    if (ref)
        return open_ref(app, ref, error) && reopen_keyboard(error);
    if (!open_last(app))
        command_run(app, "list", FROM_KEY);
    return true;
}

/* They come from a program or a friend, so a win with them is one with help. */
static void play_moves(App *app, const char *moves)
{
    char *command = string_printf("move %s", moves);
    command_run(app, "restart", FROM_KEY);
    game_mark_aided(app->session.game);
    command_run(app, command, FROM_PROMPT);
    app->ui.board.card_closed = true; /* the board is what was asked for */
    free(command);
}

static bool check_operand(const char *ref, Error *error)
{
    const bool piped = ref && (strcmp(ref, "-") == 0 || string_starts_with(ref, "-:"));
    if (terminal_check(piped, error))
        return true;
    /* A mistyped name or a faulty file is the likelier trouble, and needs no terminal to tell. */
    App trial;
    app_init(&trial, MODE_SCRIPT);
    if (ref && !piped && !script_is_lesson(ref))
        open_ref(&trial, ref, error);
    app_free(&trial);
    return false;
}

/* A shared line looks like a command, and so it is one: as it stands, or in quotes. Leaves only
 * the word that opens its puzzle, and returns that for the caller to free; else nullptr. */
static char *reduce_shared_line(Arguments *arguments)
{
    Text line = {};
    for (int i = 0; i < arguments->count; i++)
        text_printf(&line, "%s ", arguments->words[i]);
    const char *words = text_string(&line);
    const bool shared = string_starts_with(words, SHARED_LINE_DOT " ") ||
                        string_starts_with(words, SHARED_LINE_START SHARED_LINE_DOT);
    const char *found = shared ? puzzle_ref_find_shared(words) : nullptr;
    char *word = found ? string_printf("%.*s", (int)strcspn(found, " \t\r\n"), found) : nullptr;
    if (word) {
        arguments->words[0] = word;
        arguments->count = 1;
    }
    text_free(&line);
    return word;
}

static int explore(Arguments arguments, const Option options[OPTIONS_MAX])
{
    Error error;
    size_t memory = 0;
    if (!cli_memory(&options[OPTION_MEMORY], &memory, &error) ||
        (arguments.count > 1 &&
         !FAIL(&error, "%s is not a subcommand, and the explorer opens one puzzle",
               label_quoted(arguments.words[0]).text)) ||
        (options[OPTION_PLAY].value && arguments.count == 0 &&
         !FAIL(&error, "--play needs a puzzle to play in")))
        return cli_misuse(&explore_subcommand, &error);
    const char *ref = arguments.count > 0 ? arguments.words[0] : nullptr;
    if (!check_operand(ref, &error))
        return cli_fail(&error);

    App app;
    app_init(&app, MODE_SCREEN);
    app_configure(&app);
    app.session.settings.ascii |= options[OPTION_ASCII].value != nullptr;
    if (memory)
        app.session.settings.memory = memory;
    int ending = 0;
    const bool opened = open_game(&app, ref, &error);
    if (opened && options[OPTION_PLAY].value)
        play_moves(&app, options[OPTION_PLAY].value);
    const bool ran = opened && explorer_run(&app, &ending, &error);
    const bool saved = leaving_finish(&app);
    cli_warn(text_string(&app.parting_words));
    app_free(&app);
    if (ending)
        signals_obey(ending);
    return !ran ? cli_fail(&error) : saved ? 0 : ERROR_INPUT;
}

static int run(Arguments arguments)
{
    Option options[OPTIONS_MAX];
    Error error;
    if (!options_parse(&arguments, options, list_options(options), &error))
        return cli_misuse(&explore_subcommand, &error);
    char *shared = reduce_shared_line(&arguments);
    const int status = explore(arguments, options);
    free(shared);
    return status;
}

const Subcommand explore_subcommand = {
    nullptr,
    "[OPTION...] [FILE[:N]|NAME]",
    "play Weather Forecast, Organize Your Train and Inglenook Sidings",
    "Opens data set N of a contest file, a saved game or a puzzle of the collection; - is\n"
    "standard input. With none, goes on where you left off. A lesson, or a script, is run.",
    "rainyard first-cut",
    list_options,
    run,
};
