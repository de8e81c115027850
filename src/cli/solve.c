/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/number.h"
#include "cli/answers.h"
#include "cli/cli.h"
#include "game/solution.h"
#include "search/strategies.h"

enum { OPTION_MOVES, OPTION_ALGORITHM, OPTION_STATS, OPTION_TIME, OPTION_MEMORY, OPTION_COUNT };

typedef struct {
    Answerer answerer;
    Algorithm algorithm;
    bool want_plan, stats;
} Solving;

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[OPTION_MOVES] = (Option){"moves", nullptr, "add the plan to each answer", nullptr};
    options[OPTION_ALGORITHM] =
        (Option){"algorithm", "NAME",
                 "best, dfs, iddfs, bfs, bidirectional, greedy, astar or idastar", nullptr};
    options[OPTION_STATS] =
        (Option){"stats", nullptr, "write counts and time to standard error", nullptr};
    options[OPTION_TIME] = (Option){"time", "SECONDS", "the most time for each data set", nullptr};
    options[OPTION_MEMORY] = MEMORY_OPTION;
    return OPTION_COUNT;
}

static bool check_algorithm(const Answerer *answerer, const Puzzle *puzzle, Error *error)
{
    return algorithm_check(((const Solving *)answerer)->algorithm, puzzle->kind->space, puzzle,
                           error);
}

static void solve(const Answerer *answerer, const Puzzle *puzzle, Source, Budget *budget,
                  Answer *answer)
{
    const Solving *solving = (const Solving *)answerer;
    Solution solution =
        solution_find(puzzle, puzzle->start, solving->algorithm, solving->want_plan, budget);
    /* A search that never meant to prove its answer has done its job, and its plan is all of it. */
    text_add(&answer->output,
             solution.is_unproved_plan ? "?" : solution_answer(puzzle, solution.verdict).text);
    if (solving->want_plan || solution.is_unproved_plan)
        puzzle_write_plan(puzzle, &solution.plan, &answer->output);
    text_add(&answer->output, "\n");
    if (solving->stats)
        solution_write_stats(&solution, &answer->statistics);
    if (solution.verdict.outcome == OUTCOME_UNPROVED) {
        Error error;
        solution_report_limit(solution.verdict, budget, &error);
        answer_fail(answer, &error);
    }
    solution_free(&solution);
}

static int run(Arguments arguments)
{
    Option options[OPTIONS_MAX];
    Error error;
    int algorithm = ALGORITHM_BEST;
    Solving solving = {.answerer = {.answer = solve,
                                    .check = check_algorithm,
                                    .memory_limit = budget_default_memory()}};
    if (!options_parse(&arguments, options, list_options(options), &error) ||
        !option_choice(&options[OPTION_ALGORITHM], algorithm_names, ALGORITHM_COUNT, &algorithm,
                       &error) ||
        !option_seconds(&options[OPTION_TIME], &solving.answerer.seconds, &error) ||
        !cli_memory(&options[OPTION_MEMORY], &solving.answerer.memory_limit, &error))
        return cli_misuse(&solve_subcommand, &error);
    solving.algorithm = (Algorithm)algorithm;
    solving.want_plan = options[OPTION_MOVES].value != nullptr;
    solving.stats = options[OPTION_STATS].value != nullptr;
    return answers_print(&solving.answerer, arguments);
}

const Subcommand solve_subcommand = {
    "solve",
    "[OPTION...] [FILE...]",
    "print the judge's answer for each data set",
    "A schedule gives 1 or 0, and a yard the fewest moves or -1. Out of time or memory,\n"
    "the answer is ?, and --moves adds the best plan found. FILE:N is one data set, and\n"
    "a puzzle's name will do for a FILE. With none, reads standard input.",
    "rainyard new yard --seed 1 | rainyard solve --moves",
    list_options,
    run,
};
