/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/task.h"

#include "base/clock.h"
#include "game/solution.h"

constexpr double retry_seconds = 0.05;

static void run_task(Job *job)
{
    Task *task = (Task *)job;
    task->kind->work(task);
}

static void finish_task(Job *job, void *owner)
{
    Task *task = (Task *)job;
    App *app = owner;
    Error error;
    app->origin = task->origin;
    if (!task->kind->conclude(app, task, &error))
        app_complain(app, &error);
    app->origin = FROM_KEY;
}

static void release_task(Job *job)
{
    Task *task = (Task *)job;
    if (task->kind->release)
        task->kind->release(task);
    puzzle_free(task->puzzle);
}

void *task_new(App *app, const TaskKind *kind)
{
    const JobType type = {kind->activity, kind->size, run_task, finish_task, release_task};
    Task *task = job_new(&type, app->session.settings.memory);
    task->type = type;
    task->job.type = &task->type;
    task->kind = kind;
    task->origin = app->origin;
    task->start = clock_now();
    if (app->session.game) {
        task->puzzle = puzzle_copy(app_puzzle(app));
        task->position = app_tree(app)->cursor->position;
        task->depth = app_tree(app)->cursor->depth;
    }
    if (kind->uses_solver) {
        task->job.shared = app->session.analysis.shared;
        task->solver = app->session.analysis.shared->solver;
    }
    return task;
}

bool task_start(App *app, Task *task, Error *error)
{
    app->ui.board.playing = false;
    app->session.analysis.stopped = false;
    if (task->solver)
        analysis_yield(&app->session.analysis, task->position);
    return job_start(app->session.worker, &task->job, &app->ui.task, app, error);
}

double task_update(App *app, double now)
{
    Task *task = (Task *)app->ui.task;
    if (!task || !task->kind->conclude_early || !app->front.is_interactive)
        return INFINITY;
    if (now < task->start + TASK_PATIENCE_SECONDS)
        return task->start + TASK_PATIENCE_SECONDS;
    if (!task->kind->conclude_early(app, task))
        return now + retry_seconds;
    job_abandon(&app->ui.task);
    return INFINITY;
}

void task_await(App *app)
{
    const Origin origin = app->origin;
    while (app->ui.task && ((Task *)app->ui.task)->kind->is_owed)
        worker_collect(app->session.worker, -1);
    app->origin = origin;
}

bool task_check_memory(const Task *task, Verdict verdict, Error *error)
{
    if (verdict.outcome == OUTCOME_UNPROVED)
        solution_report_limit(verdict, &task->job.budget, error);
    return verdict.outcome != OUTCOME_UNPROVED;
}
