/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "cli/inputs.h"
#include "game/solution.h"
#include "jobs/parallel.h"
#include "kinds/kinds.h"

enum { OPTION_MOVES, OPTION_ALGORITHM, OPTION_STATS, OPTION_MEMORY, OPTION_COUNT };

/* Data sets are answered a batch at a time, which bounds the memory and keeps all cores busy. */
enum { BATCH_COUNT = 1024, BATCH_BYTES = 1 << 20 };

typedef struct {
    Consumer consumer;
    Algorithm algorithm;
    size_t memory_limit;
    bool want_plan, stats;
    size_t count, bytes;
    Puzzle *puzzles[BATCH_COUNT];
    Source sources[BATCH_COUNT];
    Solution solutions[BATCH_COUNT];
    Text answers;
} Solving;

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[OPTION_MOVES] = (Option){"moves", NULL, "add the plan to each answer", NULL};
    options[OPTION_ALGORITHM] =
        (Option){"algorithm", "NAME", "best, bfs, dfs (weather) or bidirectional (yard)", NULL};
    options[OPTION_STATS] =
        (Option){"stats", NULL, "write counts and time to standard error", NULL};
    options[OPTION_MEMORY] = MEMORY_OPTION;
    return OPTION_COUNT;
}

static void print_answers(Solving *solving)
{
    cli_print(&solving->answers);
    text_truncate(&solving->answers, 0);
    solving->consumer.stopped |= !cli_flush();
}

static void answer(Solving *solving, const Puzzle *puzzle, Source source, Solution *solution)
{
    Budget budget = {.memory_limit = solving->memory_limit, .on_progress = cli_progress_of_search};
    if (solution->verdict.outcome == OUTCOME_UNKNOWN) {
        print_answers(solving);
        *solution =
            solution_find(puzzle, puzzle->start, solving->algorithm, solving->want_plan, &budget);
    }
    text_add(&solving->answers, solution_answer(puzzle, solution->verdict).text);
    if (solving->want_plan)
        puzzle_write_plan(puzzle, &solution->plan, &solving->answers);
    text_add(&solving->answers, "\n");

    if (solving->stats) {
        print_answers(solving);
        Text line = {0};
        solution_write_stats(solution, &line);
        fprintf(stderr, "data set %zu: %s\n", source.number, text_string(&line));
        text_free(&line);
    }
    if (solution->verdict.outcome == OUTCOME_UNPROVED) {
        print_answers(solving);
        Error error;
        solution_report_limit(solution->verdict, &budget, &error);
        inputs_complain(&solving->consumer, source, &error);
    }
}

/* One that is too big for its share stays unknown, to be solved alone. */
static void try_in_share(void *context, size_t index, Budget *share)
{
    Solving *solving = context;
    const Puzzle *puzzle = solving->puzzles[index];
    Solution solution =
        solution_find(puzzle, puzzle->start, solving->algorithm, solving->want_plan, share);
    if (solution.verdict.outcome != OUTCOME_UNPROVED)
        solving->solutions[index] = solution;
    else
        solution_free(&solution);
}

static void drain(Consumer *consumer)
{
    Solving *solving = (Solving *)consumer;
    /* With one thread, a try that outgrew its share would only be wasted. */
    if (parallel_thread_count(solving->count) > 1)
        parallel_for(try_in_share, solving, solving->count,
                     &(Budget){.memory_limit = solving->memory_limit,
                               .on_progress = cli_progress_of_search});
    for (size_t i = 0; i < solving->count; i++) {
        if (!consumer->stopped)
            answer(solving, solving->puzzles[i], solving->sources[i], &solving->solutions[i]);
        solution_free(&solving->solutions[i]);
        puzzle_free(solving->puzzles[i]);
    }
    solving->count = solving->bytes = 0;
    print_answers(solving);
}

static void take(Consumer *consumer, Puzzle *puzzle, Source source)
{
    Solving *solving = (Solving *)consumer;
    Error error;
    if (!kind_check_algorithm(puzzle->kind, solving->algorithm, &error)) {
        drain(consumer);
        error.kind = ERROR_INPUT;
        inputs_complain(consumer, source, &error);
        consumer->stopped = true;
        puzzle_free(puzzle);
        return;
    }
    solving->solutions[solving->count] = (Solution){0};
    solving->sources[solving->count] = source;
    solving->puzzles[solving->count++] = puzzle;
    solving->bytes += puzzle->size;
    if (solving->count == BATCH_COUNT || solving->bytes > BATCH_BYTES)
        drain(consumer);
}

static int run(Arguments arguments)
{
    Option options[OPTIONS_MAX];
    Error error;
    int algorithm = ALGORITHM_BEST;
    size_t memory = BUDGET_DEFAULT_MEMORY;
    if (!options_parse(&arguments, options, list_options(options), &error) ||
        !option_choice(&options[OPTION_ALGORITHM], algorithm_names, ALGORITHM_COUNT, &algorithm,
                       &error) ||
        !cli_memory(&options[OPTION_MEMORY], &memory, &error))
        return cli_misuse(&solve_subcommand, &error);

    Solving *solving = memory_new(1, sizeof *solving);
    solving->consumer = (Consumer){.take = take, .drain = drain};
    solving->algorithm = (Algorithm)algorithm;
    solving->memory_limit = memory;
    solving->want_plan = options[OPTION_MOVES].value != NULL;
    solving->stats = options[OPTION_STATS].value != NULL;
    inputs_read(arguments, &solving->consumer);
    const int status = solving->consumer.status;
    text_free(&solving->answers);
    free(solving);
    return status;
}

const Subcommand solve_subcommand = {
    "solve",
    "[OPTION...] [FILE...]",
    "print the judge's answer for each data set",
    "A schedule gives 1 or 0, and a yard the fewest moves or -1. A search that outgrows\n"
    "its memory gives ?. FILE:N is one data set, and a puzzle's name will do for a FILE.\n"
    "With none, reads standard input.",
    "rainyard new yard --seed 1 | rainyard solve --moves",
    list_options,
    run,
};
