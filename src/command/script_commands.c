/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running scripts, and what only a script has a use for. */
#include <stdlib.h>

#include "app/command.h"
#include "app/play.h"
#include "app/words.h"
#include "command/script.h"

static bool run_source(App *app, Arguments arguments, Error *error)
{
    char *path = words_path(arguments, 1);
    if (app->front.has_screen && app->origin != FROM_SCRIPT && !script_is_ready(app) &&
        app->session.game) {
        /* It was typed while another script, or the screen, would hold it up. */
        script_close_all(app);
        app_leave_game(app);
    }
    const bool opened = script_open(app, path, error);
    free(path);
    return opened;
}

static bool run_pause(App *app, Arguments arguments, Error *error)
{
    char *caption = words_join(arguments, 1);
    app->ui.script_paused = app->front.has_screen && app->script;
    text_truncate(&app->ui.caption, 0);
    if (app->ui.script_paused)
        text_add(&app->ui.caption, caption);
    else if (*caption)
        app_say(app, "%s", caption);
    free(caption);
    return true;
}

static const Command rows[] = {
    {"source", "FILE", "run the commands in a file", "source lesson.txt", 1, ANY_NUMBER,
     .complete = complete_files, .run = run_source},
    {"pause", "[TEXT]", "in a script, show a caption and wait for Enter",
     "pause \"Which way now?\"", 0, ANY_NUMBER, .run = run_pause},
    {0},
};

const CommandGroup script_commands = {"Scripts", .rows = rows};
