/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "command/task.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/solution.h"

static void run_task(Job *job)
{
    Task *task = (Task *)job;
    task->kind->work(task);
}

static void detach(App *app)
{
    app->task = NULL;
    app->ui.task = NULL;
}

static void finish_task(Job *job)
{
    Task *task = (Task *)job;
    App *app = task->app;
    Error error;
    if (app) {
        detach(app);
        if (!task->kind->conclude(app, task, &error))
            app_complain(app, &error);
    }
    if (task->kind->release)
        task->kind->release(task);
    free(task);
}

void *task_new(App *app, const TaskKind *kind)
{
    Task *task = memory_new(1, kind->size);
    task->job.run = run_task;
    task->job.finish = finish_task;
    task->job.budget.memory_limit = app->session.settings.memory;
    task->kind = kind;
    task->app = app;
    if (app->session.game) {
        task->puzzle = app_puzzle(app);
        task->solver = app->session.analysis.solver;
        task->node = app_tree(app)->cursor;
    }
    return task;
}

bool task_start(Task *task)
{
    App *app = task->app;
    task_abandon(app);
    app->ui.playing = false;
    app->session.analysis.stopped = false;
    if (task->node)
        analysis_yield(&app->session.analysis, task->node->position);
    app->task = task;
    app->ui.task = &task->job;
    app->ui.activity = task->kind->activity;
    worker_submit(app->session.worker, &task->job);
    return true;
}

void task_abandon(App *app)
{
    if (app->task) {
        app->task->job.budget.cancelled = true;
        app->task->app = NULL;
    }
    detach(app);
}

bool task_check_memory(const Task *task, Verdict verdict, Error *error)
{
    if (verdict.outcome == OUTCOME_UNPROVED)
        solution_report_limit(verdict, &task->job.budget, error);
    return verdict.outcome != OUTCOME_UNPROVED;
}
