/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/leaving.h"
#include "app/open.h"
#include "cli/cli.h"
#include "command/keys.h"
#include "command/lifecycle.h"
#include "command/script.h"
#include "tui/lines.h"
#include "tui/signals.h"

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[0] = MEMORY_OPTION;
    return 1;
}

/* Waits for the last command, and prints what came of it. */
static void report(App *app)
{
    app_settle(app);
    cli_print(&app->output);
    cli_warn(text_string(&app->complaints));
    text_truncate(&app->output, 0);
    text_truncate(&app->complaints, 0);
    app->quitting |= !cli_flush();
}

static void run_scripts(App *app)
{
    while (script_run_line(app))
        report(app);
}

static void converse(App *app)
{
    app_say(app, "Type 'help' for the commands, 'list' for the puzzles and 'show' for the board.");
    open_last(app);
    report(app);
    lines_start(app);
    for (char *line = nullptr; !app->quitting && (line = lines_read()); free(line)) {
        keys_submit(app, line);
        report(app);
        run_scripts(app);
    }
    lines_stop();
    app->worst = ERROR_NONE; /* a person has seen each refusal, and gone on */
}

static int run(Arguments arguments)
{
    Option options[OPTIONS_MAX];
    Error error;
    size_t memory = 0;
    if (!options_parse(&arguments, options, list_options(options), &error) ||
        !cli_memory(&options[0], &memory, &error) ||
        (arguments.count > 1 && !FAIL(&error, "give one script at most")))
        return cli_misuse(&run_subcommand, &error);
    const char *path =
        arguments.count > 0 && strcmp(arguments.words[0], "-") != 0 ? arguments.words[0] : nullptr;
    const bool talking = !path && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);

    App app;
    app_init(&app, talking ? MODE_LINES : MODE_SCRIPT);
    if (talking)
        app_configure(&app);
    if (memory)
        app.session.settings.memory = memory;
    if (talking)
        converse(&app);
    else if (script_open(&app, path, &error))
        run_scripts(&app);
    else
        app.worst = (ErrorKind)cli_fail(&error);
    const int status = leaving_finish(&app) ? (int)app.worst : ERROR_INPUT;
    cli_warn(text_string(&app.parting_words));
    app_free(&app);
    if (lines_ending())
        signals_obey(lines_ending());
    return status;
}

const Subcommand run_subcommand = {
    "run",
    "[OPTION...] [SCRIPT]",
    "run the prompt's commands without the full screen",
    "Reads SCRIPT or standard input. On a terminal this is the whole game, line by line.\n"
    "A script starts fresh, stores nothing unasked, and spells commands in full.\n"
    "A command that is refused is reported with its line, and ends the script,\n"
    "unless the line starts with a dash.",
    "printf 'load first-cut\\nshow\\nsolve\\n' | rainyard run",
    list_options,
    run,
};
