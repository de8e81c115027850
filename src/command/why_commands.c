/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Explanations, and the change to a puzzle that one may suggest. */
#include <stdlib.h>

#include "command/edit.h"
#include "command/table.h"
#include "command/task.h"
#include "puzzle/solver.h"

typedef struct {
    Task task;
    Position *line;
    Explanation explanation;
} WhyTask;

static void work_why(Task *task)
{
    WhyTask *own = (WhyTask *)task;
    task->puzzle->kind->solver->explain(task->solver, own->line, (size_t)task->node->depth + 1,
                                        &task->job.budget, &own->explanation);
}

static bool conclude_why(App *app, Task *task, Error *error)
{
    Explanation *explanation = &((WhyTask *)task)->explanation;
    game_mark_aided(app->session.game);
    if (app->mode != MODE_SCREEN) {
        app_show_page(app, "", &explanation->text);
        return task_check_memory(task, (Verdict){.outcome = explanation->outcome}, error);
    }
    app_switch_screen(app, SCREEN_BOARD);
    explanation_free(&app->ui.explanation);
    app->ui.explanation = *explanation;
    app->ui.scroll = 0;
    *explanation = (Explanation){0};
    return true;
}

static bool conclude_relax(App *app, Task *task, Error *error)
{
    Explanation *explanation = &((WhyTask *)task)->explanation;
    if (!task_check_memory(task, (Verdict){.outcome = explanation->outcome}, error))
        return false;
    if (!explanation->remedy)
        return REFUSE(error, "there is nothing to cancel: this is not an impossible schedule");
    edit_adopt(app, explanation->remedy, "Cancelled the fewest festivals that leave a plan.");
    explanation->remedy = NULL;
    return true;
}

static void release_why(Task *task)
{
    free(((WhyTask *)task)->line);
    explanation_free(&((WhyTask *)task)->explanation);
}

static bool start_explaining(App *app, const TaskKind *kind)
{
    WhyTask *own = task_new(app, kind);
    own->line = game_positions(app->session.game);
    return task_start(&own->task);
}

static bool run_why(App *app, Arguments arguments, Error *error)
{
    static const TaskKind kind = {"Explaining", sizeof(WhyTask), work_why, conclude_why,
                                  release_why};
    if (app->ui.explanation.text.length == 0)
        return start_explaining(app, &kind);
    explanation_free(&app->ui.explanation);
    return true;
}

static bool run_relax(App *app, Arguments arguments, Error *error)
{
    static const TaskKind kind = {"Explaining", sizeof(WhyTask), work_why, conclude_relax,
                                  release_why};
    return start_explaining(app, &kind);
}

const Command why_commands[] = {
    {"why", "", "explain the answer, or the dead end", NULL, 0, 0, OPERAND_NONE, NEEDS_BOARD,
     run_why},
    {"relax", "", "cancel the fewest festivals that make a schedule possible", NULL, 0, 0,
     OPERAND_NONE, NEEDS_BOARD, run_relax},
    {0},
};
