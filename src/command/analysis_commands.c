/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asking the solver about the moves from here, and those that led here. */
#include <stdlib.h>

#include "app/board_view.h"
#include "app/command.h"
#include "app/play.h"
#include "app/task.h"
#include "base/memory.h"
#include "game/move_ranking.h"
#include "puzzle/solver.h"
#include "screens/page.h"

static Verdict solve(Task *task, Position position)
{
    return task->puzzle->kind->solver->solve(task->solver, position, &task->job.budget);
}

typedef struct {
    Task task;
    Turn *line;
    Verdict verdict; /* the last one that mattered */
    bool lost;
    int depth; /* to go back to */
} BackTask;

/* Neither a win nor par comes back once it is gone, so halving finds where it went. */
static void work_back(Task *task)
{
    BackTask *own = (BackTask *)task;
    const Verdict par = own->verdict = solve(task, task->puzzle->start);
    int beyond = task->depth + 1;
    for (int depth = task->depth; par.outcome == OUTCOME_WINS && own->depth + 1 < beyond;
         depth = (own->depth + beyond) / 2) {
        const Turn *node = &own->line[depth];
        /* A position that has cost more than par already needs no search, unless it may be lost. */
        const bool past_par = node->cost > par.cost && task->puzzle->kind->reversible;
        const Verdict verdict = past_par ? par : solve(task, node->position);
        if (verdict.outcome != OUTCOME_WINS && verdict.outcome != OUTCOME_LOST) {
            own->verdict = verdict;
            return;
        }
        own->lost |= verdict.outcome == OUTCOME_LOST;
        const bool good =
            verdict.outcome == OUTCOME_WINS && (own->lost || node->cost + verdict.cost == par.cost);
        *(good ? &own->depth : &beyond) = depth;
    }
}

static bool conclude_back(App *app, Task *task, Error *error)
{
    const BackTask *own = (BackTask *)task;
    if (!task_check_memory(task, own->verdict, error))
        return false;
    game_mark_aided(app->session.game);
    if (own->verdict.outcome == OUTCOME_LOST)
        return REFUSE(error, "this puzzle is impossible from the start");
    if (own->depth == task->depth) {
        app_say(app, "Still on par.");
        return true;
    }
    app_go(app, app_tree(app)->line[own->depth]);
    app_say(app, "Back to the last position that was %s. '%s' came next.",
            own->lost ? "winnable" : "on par",
            task->puzzle->kind->name_move(own->line[own->depth + 1].move).text);
    return true;
}

static void release_back(Task *task)
{
    free(((BackTask *)task)->line);
}

static bool run_back(App *app, Arguments, Error *error)
{
    static const TaskKind kind = {"Looking back", sizeof(BackTask), work_back,
                                  conclude_back,  release_back,     .uses_solver = true};
    BackTask *own = task_new(app, &kind);
    own->line = board_line(app_tree(app));
    return task_start(app, &own->task, error);
}

typedef struct {
    Task task;
    Verdict verdict;
    MoveRanking ranking;
} RankTask;

static void work_rank(Task *task)
{
    RankTask *own = (RankTask *)task;
    own->verdict = move_ranking_run(&own->ranking, task->puzzle, task->solver, &task->job.budget);
}

static bool conclude_rank(App *app, Task *task, Error *)
{
    const RankTask *own = (RankTask *)task;
    Analysis *analysis = &app->session.analysis;
    analysis_learn(analysis, task->position, own->verdict);
    for (int i = 0; i < own->ranking.count; i++)
        analysis_learn(analysis, own->ranking.steps[i].position, own->ranking.verdicts[i]);
    game_mark_aided(app->session.game);
    ViewFrame frame = {.puzzle = task->puzzle, .verdict = own->verdict};
    const int count = analysis_evaluate(analysis, task->position, true, frame.moves);
    Text text = {};
    for (int i = 0; i < count; i++)
        text_printf(&text, "%-9s %s\n",
                    task->puzzle->kind->name_move(frame.moves[i].step.move).text,
                    view_result(&frame, &frame.moves[i], &(Style){}).text);
    text_add(&text, count ? "" : "No move is left.\n");
    page_show(app, "Every move", &text);
    return true;
}

static bool list_every_move(App *app, Error *error)
{
    static const TaskKind kind = {"Evaluating", sizeof(RankTask), work_rank, conclude_rank,
                                  .uses_solver = true};
    RankTask *own = task_new(app, &kind);
    move_ranking_init(&own->ranking, own->task.puzzle, own->task.position);
    return task_start(app, &own->task, error);
}

static bool run_evaluate(App *app, Arguments arguments, Error *error)
{
    static const char *const choices[] = {"off", "on", "all"};
    enum { OFF, ON, ALL };
    int choice = !app->front.has_screen ? ALL : app->session.evaluating ? OFF : ON;
    if (arguments.count > 1)
        choice = choice_find(arguments.words[1], choices, COUNT_OF(choices), error);
    if (choice < 0)
        return false;
    if (choice == ALL)
        return list_every_move(app, error);
    app->session.evaluating = choice == ON;
    app->session.analysis.stopped = false;
    explanation_free(&app->ui.board.explanation);
    app_say(app,
            choice == ON ? "Evaluation is on: ? marks a slip, ?? a loss." : "Evaluation is off.");
    return true;
}

static void complete_evaluation(Completions *completions)
{
    completions_offer_all(completions, (const char *const[]){"on", "off", "all", nullptr});
}

static const Command rows[] = {
    {"evaluate", "[on|off|all]", "show the exact result of every move", "evaluate all", 0, 1,
     .keys = "e", .needs = NEEDS_BOARD, .complete = complete_evaluation, .run = run_evaluate},
    {"back", "", "go back to the last position that was winnable, or on par", .keys = "b",
     .needs = NEEDS_BOARD, .run = run_back},
    {},
};

const CommandGroup analysis_commands = {"Analysis", .rows = rows};
