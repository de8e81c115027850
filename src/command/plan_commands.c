/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asking the solver for the way on: a part of a move, a move, or the whole plan. A person is never
 * kept waiting for a proof, if there is a plan to offer meanwhile. */
#include "app/board_view.h"
#include "app/command.h"
#include "app/play.h"
#include "app/task.h"
#include "base/clock.h"
#include "base/number.h"

/* Hands over a plan from the cursor. If the verdict is unproved, it is the best one so far. */
typedef void Giver(App *app, Verdict verdict, const Plan *plan);

typedef struct {
    Task task;
    Giver *give;
    Verdict verdict;
    Plan plan;
} PlanTask;

static int cost_of(Verdict verdict)
{
    return verdict.outcome == OUTCOME_WINS ? verdict.cost : verdict.at_most;
}

static void give_nudge(App *app, Verdict verdict, const Plan *plan)
{
    const Puzzle *puzzle = app_puzzle(app);
    Text text = {};
    if (puzzle->kind->nudge)
        puzzle->kind->nudge(puzzle, app_tree(app)->cursor->position, plan, &text);
    else
        text_printf(&text, "It can be won in %d move%s.", cost_of(verdict),
                    plural(cost_of(verdict)));
    app_say(app, "Nudge%s: %s", verdict.outcome == OUTCOME_WINS ? "" : ", by the best plan so far",
            text_string(&text));
    text_free(&text);
}

static void give_hint(App *app, Verdict verdict, const Plan *plan)
{
    const Puzzle *puzzle = app_puzzle(app);
    const Move move = plan->moves[0];
    const bool is_free = puzzle_follow(puzzle, app_tree(app)->cursor->position, move).cost == 0;
    board_aim(&app->ui.board, move);
    app->ui.board.hinted = true;
    game_note_hint(app->session.game, move);
    app_say(app, "Hint: %s%s, with %d move%s to go%s. %s again plays it.",
            puzzle->kind->name_move(move).text, is_free ? " (stay)" : "", cost_of(verdict),
            plural(cost_of(verdict)),
            verdict.outcome == OUTCOME_WINS ? "" : " by the best plan so far",
            app_key(app, "hint").text);
}

static void give_plan(App *app, Verdict verdict, const Plan *plan)
{
    const bool proved = verdict.outcome == OUTCOME_WINS;
    Text text = {};
    text_printf(&text, "%s takes %d move%s", proved ? "The solver's plan" : "The best plan so far",
                cost_of(verdict), plural(cost_of(verdict)));
    if (!proved && verdict.cost > 0)
        text_printf(&text, ", and none takes fewer than %d", verdict.cost);
    text_add(&text, app->front.has_screen ? "." : ":");
    if (!app->front.has_screen)
        puzzle_write_plan(app_puzzle(app), plan, &text);
    app_say(app, "%s", text_string(&text));
    text_free(&text);
    app_play_plan(app, plan);
}

/* False if the solver has no plan yet. */
static bool give_best_so_far(App *app, Giver *give, int lower_bound)
{
    const Analysis *analysis = &app->session.analysis;
    const Position position = app_tree(app)->cursor->position;
    Plan plan = {};
    const int cost = analysis_best_plan(analysis, position, &plan);
    if (plan.count == 0)
        return false;
    const int least = max_int(lower_bound, analysis_estimate(analysis, position).cost);
    game_mark_aided(app->session.game);
    give(app,
         least >= cost ? (Verdict){OUTCOME_WINS, .cost = cost}
                       : (Verdict){OUTCOME_UNPROVED, .cost = least, .at_most = cost},
         &plan);
    plan_free(&plan);
    return true;
}

static void say_lost(App *app, const Task *task, Verdict verdict)
{
    const Label when =
        label_printf(": lost by %s %d", task->puzzle->kind->turn_word, verdict.lost_by);
    const bool from_start = task->depth == 0 || task->puzzle->kind->reversible;
    app_say(app, "%s%s.", from_start ? "This puzzle is impossible" : "No plan wins from here",
            verdict.lost_by ? when.text : "");
}

static void work(Task *task)
{
    PlanTask *own = (PlanTask *)task;
    own->verdict =
        puzzle_plan(task->puzzle, task->solver, task->position, &task->job.budget, &own->plan);
}

static bool conclude(App *app, Task *task, Error *error)
{
    const PlanTask *own = (PlanTask *)task;
    const bool lost = own->verdict.outcome == OUTCOME_LOST;
    analysis_learn(&app->session.analysis, task->position, own->verdict);
    if (lost || own->plan.count > 0)
        game_mark_aided(app->session.game);
    if (lost)
        say_lost(app, task, own->verdict);
    else if (own->plan.count > 0)
        own->give(app, own->verdict, &own->plan);
    /* A script has asked for the best plan, and has not got it. */
    return (own->plan.count > 0 && app->front.is_interactive) ||
           task_check_memory(task, own->verdict, error);
}

static bool conclude_early(App *app, Task *task)
{
    return give_best_so_far(app, ((PlanTask *)task)->give, task->job.budget.bound);
}

static void release(Task *task)
{
    plan_free(&((PlanTask *)task)->plan);
}

/* Whether a proof is known to be slow. Another try at it would stop the search for par. */
static bool is_proof_slow(const App *app)
{
    const Analysis *analysis = &app->session.analysis;
    const Outcome here = analysis_verdict(analysis, app_tree(app)->cursor->position).outcome;
    const bool is_busy = app->ui.busy_since > 0 && analysis->job &&
                         clock_now() - app->ui.busy_since > TASK_PATIENCE_SECONDS;
    return here == OUTCOME_UNPROVED || (here == OUTCOME_UNKNOWN && is_busy);
}

static bool ask(App *app, Giver *give, Error *error)
{
    static const TaskKind kind = {"Solving",
                                  sizeof(PlanTask),
                                  work,
                                  conclude,
                                  release,
                                  .uses_solver = true,
                                  .conclude_early = conclude_early};
    if (game_is_won(app->session.game))
        return REFUSE(error, "the puzzle is solved already");
    if (app->front.is_interactive && is_proof_slow(app) && give_best_so_far(app, give, 0))
        return true;
    PlanTask *own = task_new(app, &kind);
    own->give = give;
    return task_start(app, &own->task, error);
}

static bool run_nudge(App *app, Arguments, Error *error)
{
    return ask(app, give_nudge, error);
}

static bool run_hint(App *app, Arguments, Error *error)
{
    if (!app->ui.board.hinted)
        return ask(app, give_hint, error);
    Move move = app->ui.board.aim;
    app_go(app, game_extend(app->session.game, app_tree(app)->cursor, &(Plan){&move, 1, 1}, false,
                            error));
    return true;
}

static bool run_solve(App *app, Arguments, Error *error)
{
    return ask(app, give_plan, error);
}

static const Command rows[] = {
    {"nudge", "", "give a part of a hint", .keys = "i", .needs = NEEDS_BOARD, .run = run_nudge},
    {"hint", "", "show a best move; again, play it", .keys = "t", .needs = NEEDS_BOARD,
     .run = run_hint},
    {"solve", "", "find the best plan from here, and play it", .keys = "s", .needs = NEEDS_BOARD,
     .run = run_solve},
    {},
};

const CommandGroup plan_commands = {"Hints", .rows = rows};
