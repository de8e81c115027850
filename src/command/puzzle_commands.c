/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Choosing what to play. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/command.h"
#include "app/next.h"
#include "app/open.h"
#include "app/task.h"
#include "app/words.h"
#include "base/memory.h"
#include "catalog/collection.h"
#include "catalog/generator_request.h"
#include "catalog/lessons.h"
#include "kinds/kinds.h"
#include "session/progress.h"

static bool run_load(App *app, Arguments arguments, Error *error)
{
    if (strcmp(arguments.words[1], "-") == 0)
        return REFUSE(error, "standard input is taken; paste the data, or name a file");
    char *path = words_path(arguments, 1);
    bool opened = open_ref(app, path, error);
    Error unknown;
    if (!opened && lesson_named(path, &unknown)) {
        app_run_next(app, "lesson %s", path);
        opened = true;
    }
    free(path);
    return opened;
}

static bool run_endless(App *app, Arguments arguments, Error *error)
{
    const char *names[GROUPS_MAX];
    int count = 0;
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));)
        names[count++] = group->name;
    const int found = choice_find(arguments.words[1], names, count, error);
    return found >= 0 && open_endless(app, group_named(names[found]), false, error);
}

typedef struct {
    Task task;
    GeneratorRequest request;
    size_t index;
    Puzzle *puzzle;
    Error error;
} NewTask;

static void work_new(Task *task)
{
    NewTask *own = (NewTask *)task;
    own->puzzle =
        generator_request_make(&own->request, (int)own->index, &task->job.budget, &own->error);
}

static bool conclude_new(App *app, Task *task, Error *error)
{
    NewTask *own = (NewTask *)task;
    const GeneratorRequest *request = &own->request;
    if (!own->puzzle) {
        *error = own->error;
        return false;
    }
    if (own->index == 0) {
        PuzzleList list = {.name = memory_string("new puzzles"), .request = *request};
        puzzle_list_add(&list, puzzle_copy(own->puzzle));
        open_list(app, &list, 0);
    } else {
        puzzle_list_add(&app->session.file, puzzle_copy(own->puzzle));
        open_entry(app, &app->session.file, own->index);
    }
    if (request->count == 1)
        app_say(app, "Made 1 puzzle with --seed %" PRIu64 ".", request->seed);
    else
        app_say(app, "Made puzzle %zu of %s with --seed %" PRIu64 ".", own->index + 1,
                label_count((uint64_t)request->count).text, request->seed);
    return true;
}

static void release_new(Task *task)
{
    puzzle_free(((NewTask *)task)->puzzle);
}

/* Each puzzle is made when it is wanted, since all of them might not fit in memory. */
static bool start_making(App *app, const GeneratorRequest *request, size_t index, Error *error)
{
    static const TaskKind kind = {"Making a puzzle", sizeof(NewTask), work_new, conclude_new,
                                  .release = release_new};
    NewTask *own = task_new(app, &kind);
    own->request = *request;
    own->index = index;
    return task_start(app, &own->task, error);
}

static bool run_new(App *app, Arguments arguments, Error *error)
{
    GeneratorRequest request;
    return generator_request_parse(&request, arguments, error) &&
           start_making(app, &request, 0, error);
}

static bool make_more(App *app, Error *error)
{
    GeneratorRequest more = app->session.file.request;
    const size_t index = app->session.file.count % (size_t)more.count;
    more.seed += index == 0;
    return start_making(app, &more, index, error);
}

static bool open_neighbour(App *app, bool forward, Error *error)
{
    Session *session = &app->session;
    if (session->list == &session->file)
        open_read_on(app, session->index + 1);
    const Neighbour next = next_find(session, forward);
    switch (next.type) {
    case NEIGHBOUR_ENTRY:
        open_entry(app, session->list, next.index);
        return true;
    case NEIGHBOUR_MADE:
        return make_more(app, error);
    case NEIGHBOUR_DAILY:
        return open_daily(app, next.group, next.day, error);
    case NEIGHBOUR_ENDLESS:
        return open_endless(app, next.group, endless_open_group(session) != nullptr, error);
    case NEIGHBOUR_OWN:
        return open_own(app, &session->store.own.all[next.index], error);
    case NEIGHBOUR_NONE:
        break;
    }
    return REFUSE(error, "this is the %s puzzle here; the list has others",
                  forward ? "last" : "first");
}

static bool run_next(App *app, Arguments, Error *error)
{
    Session *session = &app->session;
    SeriesPuzzle daily;
    const bool from_daily = progress_daily_is_open(session, &daily);
    const bool opened = open_neighbour(app, true, error);
    if (opened && from_daily) {
        session->left_series = daily.group->name;
        session->left_day = daily.day;
    }
    return opened;
}

static bool run_previous(App *app, Arguments, Error *error)
{
    return open_neighbour(app, false, error);
}

static void complete_puzzles(Completions *completions)
{
    const Session *session = &completions->app->session;
    const OwnPuzzles *own = &session->store.own;
    completions->files = true;
    if (completions->before.count > 1)
        return;
    for (size_t i = 0; i < session->collection.count; i++)
        completions_offer(completions, collection_name(session->collection.entries[i].puzzle).text);
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));)
        completions_offer(completions, series_daily_stem(group).text);
    for (size_t i = 0; i < own->count; i++)
        if (!own->all[i].removed)
            completions_offer(completions, own_puzzles_name(own, &own->all[i]).text);
}

static void complete_series(Completions *completions)
{
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));)
        completions_offer(completions, group->name);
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
    {"load", "FILE[:N]|NAME", "open a data set or a saved game, or a puzzle by its name or code",
     "load judge.in:3", 1, ANY_NUMBER, .complete = complete_puzzles, .run = run_load},
    {"next", "", "open the next puzzle", .keys = "n", .needs = NEEDS_BOARD, .run = run_next},
    {"previous", "", "open the one before", .keys = "p", .needs = NEEDS_BOARD, .run = run_previous},
    {"endless", "GROUP", "play fresh puzzles, at a level that follows your results", "endless yard",
     1, 1, .complete = complete_series, .run = run_endless},
    {"new", "KIND [OPTION...]", "make a fresh puzzle, with the options of 'rainyard new'",
     "new yard --cars 6 --par 5", 1, ANY_NUMBER, .complete = complete_generator, .run = run_new},
    {},
};

const CommandGroup puzzle_commands = {"Puzzles", .rows = rows};
