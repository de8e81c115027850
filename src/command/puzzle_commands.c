/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Choosing what to play. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/command.h"
#include "app/open.h"
#include "app/task.h"
#include "app/words.h"
#include "base/memory.h"
#include "base/number.h"
#include "catalog/collection.h"
#include "catalog/generator_request.h"
#include "kinds/kinds.h"
#include "screens/list.h"

static bool run_load(App *app, Arguments arguments, Error *error)
{
    if (strcmp(arguments.words[1], "-") == 0)
        return REFUSE(error, "standard input is taken; paste the data, or name a file");
    char *path = words_path(arguments, 1);
    const bool opened = open_ref(app, path, error);
    free(path);
    return opened;
}

static bool run_list(App *app, Arguments arguments, Error *error)
{
    Session *session = &app->session;
    session_load_records(session);
    int row = 0;
    if (!command_count(arguments, (int)list_current_row(session) + 1, &row, error))
        return false;
    list_open(app, clamp_int(row, 1, (int)list_count(session)) - 1);
    return true;
}

typedef struct {
    Task task;
    GeneratorRequest request;
    PuzzleList list;
    Error error;
} NewTask;

static void work_new(Task *task)
{
    NewTask *own = (NewTask *)task;
    for (int i = 0; i < own->request.count && !task->job.budget.cancelled; i++) {
        Puzzle *puzzle = generator_request_make(&own->request, i, &task->job.budget, &own->error);
        if (!puzzle)
            return;
        puzzle_list_add(&own->list, puzzle);
    }
}

static bool conclude_new(App *app, Task *task, Error *error)
{
    NewTask *own = (NewTask *)task;
    if (own->list.count < (size_t)own->request.count) {
        *error = own->error;
        return false;
    }
    own->list.name = memory_string("new puzzles");
    open_list(app, &own->list, 0);
    app->request = own->request;
    app_say(app, "Made %s puzzle%s with --seed %" PRIu64 ".",
            label_count((uint64_t)own->request.count).text, plural(own->request.count),
            own->request.seed);
    return true;
}

static void release_new(Task *task)
{
    puzzle_list_free(&((NewTask *)task)->list);
}

static bool start_making(App *app, const GeneratorRequest *request, Error *error)
{
    static const TaskKind kind = {"Making puzzles", sizeof(NewTask), work_new, conclude_new,
                                  .release = release_new};
    NewTask *own = task_new(app, &kind);
    own->request = *request;
    return task_start(app, &own->task, error);
}

static bool run_new(App *app, Arguments arguments, Error *error)
{
    GeneratorRequest request;
    return generator_request_parse(&request, arguments, error) &&
           start_making(app, &request, error);
}

static bool open_neighbour(App *app, bool next, Error *error)
{
    const Session *session = &app->session;
    const bool at_end = next ? session->index + 1 == session->list->count : session->index == 0;
    if (at_end && next && app->request.kind && session->list == &session->file) {
        GeneratorRequest more = app->request;
        more.seed++;
        return start_making(app, &more, error);
    }
    if (at_end)
        return REFUSE(error, "this is the %s puzzle here; the list has others",
                      next ? "last" : "first");
    open_row(app, next ? list_current_row(session) + 1 : list_current_row(session) - 1);
    return true;
}

static bool run_next(App *app, Arguments arguments, Error *error)
{
    return open_neighbour(app, true, error);
}

static bool run_previous(App *app, Arguments arguments, Error *error)
{
    return open_neighbour(app, false, error);
}

static void complete_puzzles(Completions *completions)
{
    const PuzzleList *collection = &completions->app->session.collection;
    for (size_t i = 0; i < collection->count && completions->before.count == 1; i++)
        completions_offer(completions, collection_name(collection->entries[i].puzzle).text);
    completions->files = true;
}

static void complete_generator(Completions *completions)
{
    const Arguments before = completions->before;
    Option options[OPTIONS_MAX];
    Error unknown;
    if (before.count == 1) {
        for (int i = 0; i < kind_count; i++)
            completions_offer(completions, kinds[i]->name);
    } else if (strcmp(before.words[before.count - 1], "--level") == 0) {
        for (Level level = 0; level < LEVEL_COUNT; level++)
            completions_offer(completions, level_names[level]);
    } else {
        const size_t count =
            generator_request_options(kind_named(before.words[1], &unknown), options);
        for (size_t i = 0; i < count; i++)
            completions_offer(completions, label_printf("--%s", options[i].name).text);
    }
}

static const Command rows[] = {
    {"load", "FILE[:N]|NAME", "open a data set, a saved game or a puzzle of the collection",
     "load judge.in:3", 1, ANY_NUMBER, .complete = complete_puzzles, .run = run_load},
    {"next", "", "open the next puzzle", .keys = "n", .needs = NEEDS_BOARD, .run = run_next},
    {"previous", "", "open the one before", .keys = "p", .needs = NEEDS_BOARD, .run = run_previous},
    {"list", "[ROW]", "show the puzzle list", "list", 0, 1, .keys = "o", .run = run_list},
    {"new", "KIND [OPTION...]", "make a fresh puzzle, with the options of 'rainyard new'",
     "new yard --cars 6 --par 5", 1, ANY_NUMBER, .complete = complete_generator, .run = run_new},
    {0},
};

const CommandGroup puzzle_commands = {"Puzzles", .rows = rows};
