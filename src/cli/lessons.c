/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/lessons.h"

#include "cli/cli.h"

static size_t list_options(Option[OPTIONS_MAX])
{
    return 0;
}

static int run(Arguments arguments)
{
    Error error;
    if (!options_parse(&arguments, nullptr, 0, &error) ||
        (arguments.count > 1 && !FAIL(&error, "name one lesson at most")))
        return cli_misuse(&lessons_subcommand, &error);
    const Lesson *lesson = arguments.count > 0 ? lesson_named(arguments.words[0], &error) : nullptr;
    if (arguments.count > 0 && !lesson)
        return cli_misuse(&lessons_subcommand, &error);
    Text text = {};
    if (lesson)
        text_add(&text, lesson->script);
    else
        lessons_write_list(&text);
    cli_print(&text);
    text_free(&text);
    return 0;
}

const Subcommand lessons_subcommand = {
    "lessons",
    "[LESSON]",
    "list the lessons on searching, or print the script of one",
    "'rainyard LESSON' starts one, and 'rainyard FILE' starts a script of your own.\n"
    "'rainyard run FILE' tells it in words, for a handout.",
    "rainyard lessons depth-first > lesson.txt",
    list_options,
    run,
};
