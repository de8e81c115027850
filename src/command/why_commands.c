/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Explanations, and the change to a puzzle that one may suggest. */
#include <stdlib.h>

#include "app/command.h"
#include "app/play.h"
#include "app/task.h"
#include "puzzle/repair.h"
#include "screens/page.h"
#include "session/revising.h"

typedef struct {
    Task task;
    Position *line;
    Explanation explanation;
} WhyTask;

static void work_why(Task *task)
{
    WhyTask *own = (WhyTask *)task;
    task->puzzle->kind->solver->explain(task->solver, own->line, (size_t)task->depth + 1,
                                        &task->job.budget, &own->explanation);
}

static bool conclude_why(App *app, Task *task, Error *error)
{
    Explanation *explanation = &((WhyTask *)task)->explanation;
    game_mark_aided(app->session.game);
    if (!app->front.has_screen) {
        page_show(app, "", &explanation->text);
        return task_check_memory(task, (Verdict){.outcome = explanation->outcome}, error);
    }
    app_show_board(app);
    explanation_free(&app->ui.board.explanation);
    app->ui.board.explanation = *explanation;
    app->ui.board.scroll = 0;
    *explanation = (Explanation){};
    return true;
}

static bool conclude_relax(App *app, Task *task, Error *error)
{
    Explanation *explanation = &((WhyTask *)task)->explanation;
    if (!task_check_memory(task, (Verdict){.outcome = explanation->outcome}, error))
        return false;
    const RepairOps *repair = puzzle_repair(task->puzzle);
    if (!explanation->remedy)
        return REFUSE(error, "there is nothing to relax: %s",
                      explanation->outcome == OUTCOME_LOST && task->depth == 0
                          ? "no change was found that leaves a plan"
                          : "this is not an impossible puzzle");
    char *said = string_printf("The fewest %ss that leave a plan are %s.",
                               repair ? repair->change : "change", repair ? repair->done : "made");
    game_mark_aided(app->session.game);
    app_edit_game(app, explanation->remedy, session_edit, said);
    app->session.game->supplied = true;
    free(said);
    explanation->remedy = nullptr;
    return true;
}

static void release_why(Task *task)
{
    free(((WhyTask *)task)->line);
    explanation_free(&((WhyTask *)task)->explanation);
}

static bool start_explaining(App *app, const TaskKind *kind, Error *error)
{
    WhyTask *own = task_new(app, kind);
    own->line = game_positions(app->session.game);
    return task_start(app, &own->task, error);
}

static bool run_why(App *app, Arguments, Error *error)
{
    static const TaskKind kind = {"Explaining", sizeof(WhyTask), work_why,
                                  conclude_why, release_why,     .uses_solver = true};
    if (app->ui.board.explanation.text.length == 0)
        return start_explaining(app, &kind, error);
    explanation_free(&app->ui.board.explanation);
    return true;
}

static bool run_relax(App *app, Arguments, Error *error)
{
    static const TaskKind kind = {"Explaining",   sizeof(WhyTask), work_why,
                                  conclude_relax, release_why,     .uses_solver = true};
    return start_explaining(app, &kind, error);
}

static const Command rows[] = {
    {"why", "", "explain the answer, or the dead end", .keys = "w", .needs = NEEDS_BOARD,
     .run = run_why},
    {"relax", "", "make the fewest changes that leave an impossible puzzle a plan", .keys = "c",
     .needs = NEEDS_BOARD, .run = run_relax},
    {},
};

const CommandGroup why_commands = {"Explanations", .rows = rows};
