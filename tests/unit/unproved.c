/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The explorer with a solver that has a plan, and never proves it the best. */
#include <poll.h>

#include "app/open.h"
#include "app/status.h"
#include "base/clock.h"
#include "command/table.h"
#include "unit/fixtures.h"

static App app;
static const SolverOps *real_solver;
static bool runs_out; /* of memory; or else it searches until it is cancelled */

static bool find_plan(Solver *solver, Position position, Plan *plan)
{
    const Puzzle *puzzle = solver;
    Solver *real = real_solver->create(puzzle);
    while (!puzzle_is_goal(puzzle, position)) {
        const Move best = real_solver->solve(real, position, AMPLE).best;
        plan_add(plan, best);
        position = puzzle_follow(puzzle, position, best).position;
    }
    real_solver->destroy(real);
    return true;
}

static Verdict prove_nothing(Solver *, Position, Budget *budget)
{
    budget->at_most = 4;
    budget->bound = 2;
    while (!runs_out && !budget->cancelled)
        poll(nullptr, 0, 1);
    budget->limit_hit = runs_out ? LIMIT_MEMORY : LIMIT_CANCELLED;
    return (Verdict){outcome_of_limit(budget), .cost = 2, .at_most = 4};
}

static Solver *create(const Puzzle *puzzle)
{
    return puzzle_copy(puzzle);
}

static void destroy(Solver *solver)
{
    puzzle_free(solver);
}

/* Its par is 4. */
static void start(Mode mode)
{
    static const SolverOps ops = {
        .create = create, .destroy = destroy, .solve = prove_nothing, .best_plan = find_plan};
    static PuzzleKind kind;
    app_init(&app, MODE_SCRIPT);
    say(&app, "load twins");
    Puzzle *puzzle = puzzle_copy(app_puzzle(&app));
    app_free(&app);
    kind = *puzzle->kind;
    real_solver = kind.solver;
    kind.solver = &ops;
    puzzle->kind = &kind;
    PuzzleList list = {};
    puzzle_list_add(&list, puzzle);
    app_init(&app, mode);
    open_list(&app, &list, 0);
}

static void turn_loop(void)
{
    worker_collect(app.session.worker, 1);
    app_update(&app, clock_now());
}

static const char *run_on_screen(const char *command)
{
    command_run(&app, command, FROM_KEY);
    while (app.ui.task)
        turn_loop();
    return text_string(&app.ui.message);
}

TEST(par_is_a_range_and_no_key_waits_for_the_proof)
{
    start(MODE_SCREEN);
    while (strcmp(status_par(&app.session).text, "par 2 to 4") != 0)
        turn_loop();
    assert_contains(run_on_screen("hint"), "with 4 moves to go by the best plan so far");
    assert_contains(run_on_screen("nudge"), "Nudge, by the best plan so far: ");
    assert_contains(run_on_screen("solve"),
                    "The best plan so far takes 4 moves, and none takes fewer than 2.");
    ck_assert(puzzle_is_goal(app_puzzle(&app), tree_tip(app_tree(&app))->position));
    ck_assert(app.session.game->aided);
    app_free(&app);
}

TEST(evaluation_shows_what_is_known_of_a_hopeless_puzzle)
{
    runs_out = true;
    start(MODE_SCRIPT);
    const char *table = say(&app, "evaluate");
    ck_assert_msg(strstr(table, " 2 to 4\n") == table + strcspn(table, "\n") - 7, "%s", table);
    assert_contains(table, " 2 to 5\n");
    assert_lacks(table, "…");
    app_free(&app);
}

LOOP_TEST(out_of_memory_there_is_a_plan_which_only_a_script_counts_as_a_failure, 2)
{
    runs_out = true;
    start(_i ? MODE_SCRIPT : MODE_LINES);
    const char *said = say(&app, "solve");
    assert_contains(said, "The best plan so far takes 4 moves");
    assert_contains(said, "Solved in 4 moves, par 2 to 4, with help.");
    ck_assert_int_eq(app.worst, _i ? ERROR_MEMORY : ERROR_NONE);
    app_free(&app);
}

TEST(more_memory_drops_the_verdicts_that_were_cut_short)
{
    app_init(&app, MODE_SCRIPT);
    say(&app, "set memory 100K\nload mirror-image");
    ck_assert_int_eq(analysis_verdict(&app.session.analysis, app_puzzle(&app)->start).outcome,
                     OUTCOME_UNPROVED);
    say(&app, "set memory 256M");
    ck_assert_int_eq(analysis_verdict(&app.session.analysis, app_puzzle(&app)->start).outcome,
                     OUTCOME_WINS);
    app_free(&app);
}
