/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The named searches: watching one, racing two, and setting them all side by side. */
#include "app/command.h"
#include "app/play.h"
#include "app/task.h"
#include "base/memory.h"
#include "base/number.h"
#include "game/solution.h"
#include "screens/search/bounds.h"
#include "screens/search/compare.h"
#include "screens/search/screen.h"
#include "search/strategies.h"

/* With no screen to fill in, nothing is printed until the last search has had its time. */
constexpr double compare_seconds_on_screen = 15;
constexpr double compare_seconds_in_lines = 2;

typedef struct {
    Task task;
    Algorithm algorithm;
    Solution solution;
} SearchTask;

typedef struct {
    SearchChoice choices[LANES_MAX];
    bool paused;
} SearchRequest;

static void work(Task *task)
{
    SearchTask *own = (SearchTask *)task;
    own->solution =
        solution_find(task->puzzle, task->position, own->algorithm, true, &task->job.budget);
}

static void release(Task *task)
{
    solution_free(&((SearchTask *)task)->solution);
}

static bool conclude(App *app, Task *task, Error *error)
{
    const Solution *solution = &((SearchTask *)task)->solution;
    Text text = {};
    solution_write_stats(solution, &text);
    if (solution->verdict.outcome == OUTCOME_LOST)
        text_add(&text, task->position == task->puzzle->start ? "\nThere is no plan."
                                                              : "\nThere is no plan from here.");
    if (solution->verdict.outcome == OUTCOME_WINS) {
        text_add(&text, "\nPlan:");
        puzzle_write_plan(task->puzzle, &solution->plan, &text);
    }
    app_say(app, "%s", text_string(&text));
    text_free(&text);
    if (solution->verdict.outcome == OUTCOME_WINS)
        app_play_plan(app, &solution->plan);
    return task_check_memory(task, solution->verdict, error);
}

/* The request comes with its defaults. In a race, --no-visited is for the second search. */
static bool parse(const Puzzle *puzzle, Arguments arguments, int count, SearchRequest *request,
                  Error *error)
{
    Option options[] = {{"paused", nullptr, "", nullptr}, {"no-visited", nullptr, "", nullptr}};
    if (!options_parse(&arguments, options, COUNT_OF(options), error))
        return false;
    if (arguments.count > count)
        return REFUSE(error, count == 1 ? "name one search; 'race' takes two"
                                        : "a race is for two searches");
    SearchChoice *last = &request->choices[count - 1];
    request->paused = options[0].value != nullptr;
    last->no_visited_set = options[1].value != nullptr;
    for (int i = 0; i < arguments.count; i++) {
        const int found = choice_find(arguments.words[i], algorithm_names, ALGORITHM_COUNT, error);
        if (found < 0)
            return false;
        request->choices[i].algorithm = (Algorithm)found;
    }
    if (arguments.count < count && last->no_visited_set)
        last->algorithm = request->choices[0].algorithm;
    else if (arguments.count == 1 && count > 1 && request->choices[0].algorithm == last->algorithm)
        last->algorithm = ALGORITHM_DFS;
    for (int i = 0; i < count; i++)
        if (!search_choice_check(request->choices[i], puzzle->kind->space, puzzle, error))
            return false;
    return true;
}

static void prepare_game(App *app)
{
    app_show_board(app);
    app_go(app, game_is_won(app->session.game) ? app_tree(app)->root : app_tree(app)->cursor);
    app->verdict_owed = false;
    game_mark_aided(app->session.game);
}

/* With no screen to watch it on, one that is not paused goes straight to its end. */
static bool open_lab(App *app, const SearchRequest *request, int count, Error *error)
{
    Lab *lab = lab_new(app, request->choices, count, request->paused);
    app_open_screen(app, &search_screen, lab);
    return app->front.has_screen || request->paused ||
           lab_run_to(lab, app, (Destination){.until = UNTIL_END}, error);
}

static bool run_search(App *app, Arguments arguments, Error *error)
{
    static const TaskKind kind = {"Searching", sizeof(SearchTask), work, conclude,
                                  .release = release};
    const Puzzle *puzzle = app_puzzle(app);
    SearchRequest request = {.choices[0].algorithm =
                                 algorithm_textbook(puzzle->kind->space, puzzle)};
    if (!parse(puzzle, arguments, 1, &request, error))
        return false;
    prepare_game(app);
    const SearchChoice choice = request.choices[0];
    const bool is_best = choice.algorithm == ALGORITHM_BEST;
    if (!app->front.has_screen && (is_best || !(request.paused || choice.no_visited_set))) {
        SearchTask *own = task_new(app, &kind);
        own->algorithm = choice.algorithm;
        return task_start(app, &own->task, error);
    }
    return is_best ? bounds_open(app, request.paused, error) : open_lab(app, &request, 1, error);
}

static bool run_race(App *app, Arguments arguments, Error *error)
{
    SearchRequest request = {
        .choices = {{.algorithm = ALGORITHM_DFS}, {.algorithm = ALGORITHM_BFS}}};
    if (!parse(app_puzzle(app), arguments, LANES_MAX, &request, error))
        return false;
    if (request.choices[0].algorithm == ALGORITHM_BEST ||
        request.choices[1].algorithm == ALGORITHM_BEST)
        return REFUSE(error, "best does not expand one state at a time, so it cannot race; "
                             "'compare' includes it");
    prepare_game(app);
    return open_lab(app, &request, LANES_MAX, error);
}

static bool run_compare(App *app, Arguments arguments, Error *error)
{
    double seconds = app->front.has_screen ? compare_seconds_on_screen : compare_seconds_in_lines;
    if (arguments.count > 1 && !number_parse_seconds(arguments.words[1], &seconds))
        return REFUSE(error, "compare takes the seconds to allow each search, not %s",
                      label_quoted(arguments.words[1]).text);
    return compare_open(app, seconds, error);
}

static void complete_searches(Completions *completions)
{
    const Game *game = completions->app->session.game;
    Error unsuited;
    if (*completions->word == '-')
        completions_offer_all(completions,
                              (const char *const[]){"--paused", "--no-visited", nullptr});
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT && game; algorithm++)
        if (algorithm_check(algorithm, game->puzzle->kind->space, game->puzzle, &unsuited))
            completions_offer(completions, algorithm_names[algorithm]);
}

static const Command rows[] = {
    {"search", "[ALGORITHM] [--paused] [--no-visited]", "watch a search from here, and step it",
     "search astar --paused", 0, 3, .keys = "S", .needs = NEEDS_BOARD,
     .complete = complete_searches, .run = run_search},
    {"race", "[ALGORITHM [ALGORITHM]] [--paused] [--no-visited]", "watch two searches in step",
     "race dfs bfs", 0, 4, .needs = NEEDS_BOARD, .complete = complete_searches, .run = run_race},
    {"compare", "[SECONDS]", "run every search on this puzzle, side by side", "compare 60", 0, 1,
     .keys = "C", .needs = NEEDS_BOARD, .run = run_compare},
    {},
};

const CommandGroup search_commands = {"Searches", .rows = rows};
