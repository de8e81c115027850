#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "cli/inputs.h"
#include "game/crew.h"
#include "game/kinds.h"

enum { OPTION_MOVES, OPTION_ALGORITHM, OPTION_STATS, OPTION_MEMORY, OPTION_COUNT };

/* Data sets are answered a batch at a time, which bounds the memory and keeps all cores busy. */
enum { BATCH_COUNT = 1024, BATCH_BYTES = 1 << 20 };

typedef struct {
    Consumer consumer;
    Method method;
    bool stats;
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
    const Method *method = &solving->method;
    if (solution->verdict.outcome == OUTCOME_UNKNOWN) {
        print_answers(solving);
        Effort effort = {.memory_limit = method->memory_limit,
                         .on_progress = cli_progress_of_effort};
        *solution =
            solution_find(puzzle, puzzle->start, method->algorithm, method->want_plan, &effort);
    }
    text_add(&solving->answers, solution_answer(puzzle, solution->verdict).text);
    if (method->want_plan)
        puzzle_write_plan(puzzle, &solution->plan, &solving->answers);
    text_add(&solving->answers, "\n");

    if (solving->stats) {
        print_answers(solving);
        Text line = {0};
        solution_write_stats(solution, &line);
        fprintf(stderr, "data set %zu: %s\n", source.number, text_string(&line));
        text_free(&line);
    }
    if (solution->verdict.outcome == OUTCOME_TOO_BIG) {
        print_answers(solving);
        Error error;
        solution_report_too_big(solution->verdict, method->memory_limit, &error);
        inputs_complain(&solving->consumer, source, &error);
    }
}

static void drain(Consumer *consumer)
{
    Solving *solving = (Solving *)consumer;
    crew_solve(solving->method, solving->puzzles, solving->solutions, solving->count);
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
    if (!kind_check_algorithm(puzzle->kind, solving->method.algorithm, &error)) {
        drain(consumer);
        error.kind = ERROR_INPUT;
        inputs_complain(consumer, source, &error);
        consumer->stopped = true;
        puzzle_free(puzzle);
        return;
    }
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
    size_t memory = EFFORT_DEFAULT_MEMORY;
    if (!options_parse(&arguments, options, list_options(options), &error) ||
        !option_choice(&options[OPTION_ALGORITHM], algorithm_names, ALGORITHM_COUNT, &algorithm,
                       &error) ||
        !cli_memory(&options[OPTION_MEMORY], &memory, &error))
        return cli_misuse(&solve_subcommand, &error);

    Solving *solving = memory_new(1, sizeof *solving);
    solving->consumer = (Consumer){.take = take, .drain = drain};
    solving->method = (Method){(Algorithm)algorithm, options[OPTION_MOVES].value != NULL, memory};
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
    "its memory gives ?. FILE:N is one data set, and a puzzle's name will do for a FILE.\nWith "
    "none, reads standard input.",
    "rainyard new yard --seed 1 | rainyard solve --moves",
    list_options,
    run,
};
