/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The named searches: watching one, and setting them side by side. */
#include "app/command.h"
#include "app/play.h"
#include "app/task.h"
#include "base/clock.h"
#include "kinds/kinds.h"
#include "puzzle/solver.h"
#include "screens/page.h"
#include "screens/search.h"

typedef struct {
    Task task;
    bool wanted[ALGORITHM_COUNT];
    Position from;
    Solution solutions[ALGORITHM_COUNT];
} SearchTask;

static void work(Task *task)
{
    SearchTask *own = (SearchTask *)task;
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT && !task->job.budget.cancelled;
         algorithm++)
        if (own->wanted[algorithm])
            own->solutions[algorithm] =
                solution_find(task->puzzle, own->from, algorithm, true, &task->job.budget);
}

static void release(Task *task)
{
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
        solution_free(&((SearchTask *)task)->solutions[algorithm]);
}

static bool conclude_search(App *app, Task *task, Error *error)
{
    const SearchTask *own = (SearchTask *)task;
    Algorithm algorithm = 0;
    while (!own->wanted[algorithm])
        algorithm++;
    const Solution *solution = &own->solutions[algorithm];
    Text text = {0};
    solution_write_stats(solution, &text);
    if (solution->verdict.outcome == OUTCOME_LOST)
        text_add(&text, own->from == task->puzzle->start ? "\nThere is no plan."
                                                         : "\nThere is no plan from here.");
    if (solution->verdict.outcome == OUTCOME_WINS && !app->front.has_screen) {
        text_add(&text, "\nPlan:");
        puzzle_write_plan(task->puzzle, &solution->plan, &text);
    }
    app_say(app, "%s", text_string(&text));
    text_free(&text);
    if (solution->verdict.outcome == OUTCOME_WINS)
        app_play_plan(app, &solution->plan);
    return task_check_memory(task, solution->verdict, error);
}

static bool run_search(App *app, Arguments arguments, Error *error)
{
    static const TaskKind kind = {"Searching", sizeof(SearchTask), work, conclude_search,
                                  .release = release};
    const Puzzle *puzzle = app_puzzle(app);
    const int chosen = arguments.count > 1 ? choice_find(arguments.words[1], algorithm_names,
                                                         ALGORITHM_COUNT, error)
                                           : (int)puzzle->kind->space->textbook;
    if (chosen < 0 || !kind_check_algorithm(puzzle->kind, (Algorithm)chosen, error))
        return false;
    if (game_is_won(app->session.game))
        app_go(app, app_tree(app)->root);
    game_mark_aided(app->session.game);
    if (!app->front.has_screen || chosen == ALGORITHM_BEST) {
        SearchTask *own = task_new(app, &kind);
        own->wanted[chosen] = true;
        own->from = own->task.position;
        return task_start(app, &own->task, error);
    }
    app_go(app, app_tree(app)->cursor);
    app_open_screen(app, &search_screen,
                    watch_new(app->session.worker, puzzle, app_tree(app)->cursor, (Algorithm)chosen,
                              app->session.settings.memory, WATCH_FIRST_SPEED, clock_now()));
    return true;
}

static void add_comparison(Text *text, const Puzzle *puzzle, const Solution *solution)
{
    const Verdict verdict = solution->verdict;
    const Label moves = label_printf("%d", verdict.cost);
    const Label memory =
        verdict.outcome == OUTCOME_UNPROVED ? (Label){"ran out"} : label_bytes(solution->memory);
    text_printf(text, "%-14s %6s %6s %13s %10s %10s\n", algorithm_names[solution->algorithm],
                solution_answer(puzzle, verdict).text,
                verdict.outcome == OUTCOME_WINS ? moves.text : "-",
                label_count(solution->counts.stored).text, memory.text,
                label_seconds(solution->seconds).text);
}

static bool conclude_compare(App *app, Task *task, Error *error)
{
    const SearchTask *own = (SearchTask *)task;
    Text text = {0};
    Text notes = {0};
    text_printf(&text, "%-14s %6s %6s %13s %10s %10s\n", "search", "answer", "moves", "states",
                "memory", "time");
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        if (!own->wanted[algorithm])
            continue;
        add_comparison(&text, task->puzzle, &own->solutions[algorithm]);
        if (!task_check_memory(task, own->solutions[algorithm].verdict, error))
            text_printf(&notes, "%s outgrew its memory: %s.\n", algorithm_names[algorithm],
                        error->message);
    }
    text_printf(&text,
                "\n%sEach starts from the first position. The answer is the judge's, the moves are "
                "those of the plan that it found, and the states are those that it stored.\n"
                "best is the program's own solver: %s.\n",
                text_string(&notes), task->puzzle->kind->solver->method);
    text_truncate(&notes, 0);
    text_add(&notes, "Searches on ");
    session_name_puzzle(&app->session, &notes);
    page_show(app, text_string(&notes), &text);
    text_free(&notes);
    return true;
}

static bool run_compare(App *app, Arguments arguments, Error *error)
{
    static const TaskKind kind = {"Comparing", sizeof(SearchTask), work, conclude_compare,
                                  .release = release};
    SearchTask *own = task_new(app, &kind);
    own->from = app_puzzle(app)->start;
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
        own->wanted[algorithm] = kind_has_algorithm(app_puzzle(app)->kind, algorithm);
    return task_start(app, &own->task, error);
}

static void complete_algorithms(Completions *completions)
{
    const Game *game = completions->app->session.game;
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT && game; algorithm++)
        if (kind_has_algorithm(game->puzzle->kind, algorithm))
            completions_offer(completions, algorithm_names[algorithm]);
}

static const Command rows[] = {
    {"search", "[ALGORITHM]", "watch dfs, bfs or bidirectional search from here", "search bfs", 0,
     1, .keys = "S", .needs = NEEDS_BOARD, .complete = complete_algorithms, .run = run_search},
    {"compare", "", "run every search on this puzzle, side by side", .keys = "C",
     .needs = NEEDS_BOARD, .run = run_compare},
    {0},
};

const CommandGroup search_commands = {"Searches", .rows = rows};
