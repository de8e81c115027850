/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running scripts, and what only a script has a use for. */
#include <stdlib.h>

#include "app/command.h"
#include "app/play.h"
#include "app/words.h"
#include "catalog/lessons.h"
#include "command/script.h"
#include "screens/page.h"

/* For a script that is typed while another, or the screen, would hold it up. */
static void clear_the_way(App *app)
{
    if (app->front.has_screen && app->origin != FROM_SCRIPT && !script_is_ready(app) &&
        app->session.game) {
        script_close_all(app);
        app_leave_game(app);
    }
}

static bool run_source(App *app, Arguments arguments, Error *error)
{
    char *path = words_path(arguments, 1);
    clear_the_way(app);
    const bool opened = script_open(app, path, error);
    free(path);
    return opened;
}

static bool run_lesson(App *app, Arguments arguments, Error *error)
{
    if (arguments.count == 1) {
        Text list = {};
        lessons_write_list(&list);
        page_show(app, "Lessons, which 'lesson NAME' starts", &list);
        return true;
    }
    char *name = words_path(arguments, 1);
    clear_the_way(app);
    const bool opened = script_open_lesson(app, name, error);
    free(name);
    return opened;
}

static bool run_pause(App *app, Arguments arguments, Error *)
{
    char *caption = words_join(arguments, 1);
    script_pause(app, caption);
    free(caption);
    return true;
}

static bool run_rewind(App *app, Arguments, Error *error)
{
    return script_rewind(app, error);
}

static void complete_lessons(Completions *completions)
{
    for (size_t i = 0; i < lesson_count(); i++)
        completions_offer(completions, lesson_at(i)->name);
    complete_files(completions);
}

static const Command rows[] = {
    {"source", "FILE", "run the commands in a file", "source moves.txt", 1, ANY_NUMBER,
     .complete = complete_files, .run = run_source},
    {"lesson", "[NAME|FILE]", "take a lesson, apart from your own games", "lesson depth-first", 0,
     ANY_NUMBER, .complete = complete_lessons, .run = run_lesson},
    {"pause", "[TEXT]", "in a script, show a caption and wait for Enter",
     "pause \"Which way now?\"", 0, ANY_NUMBER, .run = run_pause},
    {"rewind", "", "in a lesson, go back a caption", .keys = "<", .needs = NEEDS_SCREEN,
     .run = run_rewind},
    {},
};

const CommandGroup script_commands = {"Scripts", .rows = rows};
