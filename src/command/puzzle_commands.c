/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Choosing what to play. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "catalog/collection.h"
#include "catalog/generator_request.h"
#include "command/open.h"
#include "command/table.h"
#include "command/task.h"
#include "command/words.h"
#include "puzzle/format.h"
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

static void write_list(App *app, Text *text)
{
    Session *session = &app->session;
    if (session->file.count > 0)
        text_printf(text, "%s has %s data set%s.\n", session->file.name,
                    label_count(session->file.count).text, plural((int64_t)session->file.count));
    for (size_t i = 0; i < session->collection.count; i++) {
        PuzzleEntry *entry = &session->collection.entries[i];
        par_prefetch_tend(&session->prefetch, session->worker, &entry, 1);
        while (session->prefetch)
            worker_collect(session->worker, -1);
        const Puzzle *puzzle = entry->puzzle;
        text_printf(text, "%-24s %s, %s, %s%s", collection_name(puzzle).text, puzzle->kind->name,
                    puzzle->kind->format->measure(puzzle).text,
                    entry->par.outcome == OUTCOME_LOST ? "" : "par ", list_par(entry).text);
        const Record *record = records_find(&session->records, puzzle_list_fingerprint(entry));
        if (record)
            text_printf(text, ", best %d %s",
                        record->unaided == NO_SCORE ? record->best : record->unaided,
                        record->unaided == NO_SCORE ? "with help" : "unaided");
        text_add(text, "\n");
    }
}

static bool run_list(App *app, Arguments arguments, Error *error)
{
    Session *session = &app->session;
    session_load_records(session);
    if (app->mode != MODE_SCREEN || !session->game) {
        Text text = {0};
        write_list(app, &text);
        app_show_page(app, "Puzzles", &text);
        return true;
    }
    int row = 0;
    if (!command_count(arguments, (int)list_current_row(session) + 1, &row, error))
        return false;
    app->ui.list_row = (size_t)clamp_int(row, 1, (int)list_count(session)) - 1;
    app_switch_screen(app, SCREEN_LIST);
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

static bool start_making(App *app, const GeneratorRequest *request)
{
    static const TaskKind kind = {"Making puzzles", sizeof(NewTask), work_new, conclude_new,
                                  release_new};
    NewTask *own = task_new(app, &kind);
    own->request = *request;
    return task_start(&own->task);
}

static bool run_new(App *app, Arguments arguments, Error *error)
{
    GeneratorRequest request;
    return generator_request_parse(&request, arguments, error) && start_making(app, &request);
}

static bool run_neighbour(App *app, Arguments arguments, Error *error)
{
    const Session *session = &app->session;
    const bool next = strcmp(arguments.words[0], "next") == 0;
    const bool at_end = next ? session->index + 1 == session->list->count : session->index == 0;
    if (at_end && next && app->request.kind && session->list == &session->file) {
        GeneratorRequest more = app->request;
        more.seed++;
        return start_making(app, &more);
    }
    if (at_end)
        return REFUSE(error, "this is the %s puzzle here; the list has others",
                      next ? "last" : "first");
    open_row(app, next ? list_current_row(session) + 1 : list_current_row(session) - 1);
    return true;
}

const Command puzzle_commands[] = {
    {"load", "FILE[:N]|NAME", "open a data set, a saved game or a puzzle of the collection",
     "load judge.in:3", 1, ANY_NUMBER, OPERAND_PUZZLE, NEEDS_NOTHING, run_load},
    {"next", "", "open the next puzzle", NULL, 0, 0, OPERAND_NONE, NEEDS_BOARD, run_neighbour},
    {"previous", "", "open the one before", NULL, 0, 0, OPERAND_NONE, NEEDS_BOARD, run_neighbour},
    {"list", "[ROW]", "show the puzzle list", "list", 0, 1, OPERAND_NONE, NEEDS_NOTHING, run_list},
    {"new", "KIND [OPTION...]", "make a fresh puzzle, with the options of 'rainyard new'",
     "new yard --cars 6 --par 5", 1, ANY_NUMBER, OPERAND_GENERATOR, NEEDS_NOTHING, run_new},
    {0},
};
