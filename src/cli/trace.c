/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/trace.h"

#include <limits.h>
#include <stdio.h>

#include "cli/cli.h"
#include "cli/inputs.h"
#include "search/strategies.h"

enum {
    OPTION_ALGORITHM,
    OPTION_FORMAT,
    OPTION_LIMIT,
    OPTION_NO_VISITED,
    OPTION_MEMORY,
    OPTION_COUNT
};

enum { DEFAULT_LIMIT = 1000, TEXTBOOK = -1 };

typedef struct {
    Consumer consumer;
    int algorithm; /* or TEXTBOOK */
    int format, limit;
    bool no_visited_set;
    size_t memory;
    bool has_traced;
} Tracing;

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[OPTION_ALGORITHM] = (Option){
        "algorithm", "NAME", "dfs, iddfs, bfs, bidirectional, greedy, astar or idastar", nullptr};
    options[OPTION_FORMAT] = (Option){"format", "NAME", "csv, or dot for Graphviz (csv)", nullptr};
    options[OPTION_LIMIT] = (Option){"limit", "N", "stop after N expansions (1000)", nullptr};
    options[OPTION_NO_VISITED] =
        (Option){"no-visited", nullptr, "switch the visited set off", nullptr};
    options[OPTION_MEMORY] = MEMORY_OPTION;
    return OPTION_COUNT;
}

static bool print(const Text *lines)
{
    cli_print(lines);
    return !ferror(stdout);
}

static bool trace(const Tracing *tracing, const Puzzle *puzzle, Error *error)
{
    const Space *space = puzzle->kind->space;
    const Algorithm algorithm = tracing->algorithm == TEXTBOOK ? algorithm_textbook(space, puzzle)
                                                               : (Algorithm)tracing->algorithm;
    if (!search_choice_check((SearchChoice){algorithm, tracing->no_visited_set}, space, puzzle,
                             error)) {
        error->kind = ERROR_INPUT;
        return false;
    }
    Budget budget = {.memory_limit = tracing->memory};
    SearchHistory *history =
        search_history_new((SearchProblem){strategy_of(algorithm), space, puzzle, puzzle->start,
                                           tracing->no_visited_set},
                           &budget);
    while (history->step < (uint32_t)tracing->limit && search_history_extend(history))
        continue;
    trace_write(history, (TraceFormat)tracing->format, print);
    const SearchStatus status = history->search->status;
    search_history_free(history);

    if (status == SEARCH_RUNNING && cli_flush()) {
        Text note = {};
        text_printf(&note, "stopped after %s expansion%s; there are more, which --limit N shows",
                    label_count((uint64_t)tracing->limit).text, plural(tracing->limit));
        cli_warn(text_string(&note));
        text_free(&note);
    }
    if (status == SEARCH_STOPPED)
        budget_report_limit(&budget, error);
    return status != SEARCH_STOPPED;
}

static void take(Consumer *consumer, Puzzle *puzzle, Source source)
{
    Tracing *tracing = (Tracing *)consumer;
    Error error;
    if (tracing->has_traced) {
        cli_warn("that was the first data set; FILE:N names another");
        consumer->stopped = true;
    } else if (!trace(tracing, puzzle, &error)) {
        inputs_complain(consumer, source, &error);
        consumer->stopped = true;
    }
    tracing->has_traced = true;
    puzzle_free(puzzle);
}

static bool parse(Arguments *arguments, Tracing *tracing, Error *error)
{
    Option options[OPTIONS_MAX];
    if (!options_parse(arguments, options, list_options(options), error) ||
        !option_choice(&options[OPTION_ALGORITHM], algorithm_names, ALGORITHM_COUNT,
                       &tracing->algorithm, error) ||
        !option_choice(&options[OPTION_FORMAT], trace_format_names, TRACE_FORMAT_COUNT,
                       &tracing->format, error) ||
        !option_number(&options[OPTION_LIMIT], 0, INT_MAX, &tracing->limit, error) ||
        !cli_memory(&options[OPTION_MEMORY], &tracing->memory, error))
        return false;
    tracing->no_visited_set = options[OPTION_NO_VISITED].value != nullptr;
    if (tracing->algorithm == ALGORITHM_BEST)
        return FAIL(error,
                    "best does not expand one state at a time, so it has no trace; try astar");
    return arguments->count <= 1 ||
           FAIL(error, "a trace is of one puzzle, but %d were named", arguments->count);
}

static int run(Arguments arguments)
{
    Tracing tracing = {.consumer = {.take = take},
                       .algorithm = TEXTBOOK,
                       .format = TRACE_CSV,
                       .limit = DEFAULT_LIMIT,
                       .memory = budget_default_memory()};
    Error error;
    if (!parse(&arguments, &tracing, &error))
        return cli_misuse(&trace_subcommand, &error);
    inputs_read(arguments, &tracing.consumer);
    return tracing.consumer.status;
}

const Subcommand trace_subcommand = {
    "trace",
    "[OPTION...] [FILE[:N]|NAME]",
    "print a search, as a table or as a tree",
    "The table has a row for each root and each move tried. The tree is for Graphviz, and\n"
    "has the plan marked. With no FILE, reads standard input.",
    "rainyard trace --algorithm astar --format dot two-sidings | dot -Tsvg > tree.svg",
    list_options,
    run,
};
