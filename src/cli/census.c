/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "catalog/generator_request.h"
#include "cli/cli.h"
#include "cli/inputs.h"
#include "formats/code.h"
#include "puzzle/solver.h"
#include "puzzle/view.h"

typedef struct {
    Consumer consumer;
    size_t memory;
    size_t printed;
} Counting;

enum { OPTION_MEMORY, OPTION_LAYOUT, OPTION_CARS, OPTION_COUNT };

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[OPTION_MEMORY] = MEMORY_OPTION;
    options[OPTION_LAYOUT] =
        (Option){"layout", "LAYOUT", "inglenook, mini, or rooms such as 6-4-4/4", nullptr};
    options[OPTION_CARS] = (Option){"cars", "N", "how many cars stand on that layout", nullptr};
    return OPTION_COUNT;
}

/* A share is never rounded to all or to none. */
static Label name_share(uint64_t part, uint64_t whole)
{
    const double percent = 100.0 * (double)part / (double)whole;
    if (part < whole && percent > 99.9)
        return (Label){"over 99.9%"};
    if (part > 0 && percent < 0.1)
        return label_printf("1 in %s", label_count((whole + part / 2) / part).text);
    return label_printf("%.3g%%", percent);
}

static void name_hardest(const Puzzle *puzzle, const Census *census, Text *text)
{
    text_printf(text, "\na hardest one takes %zu move%s. ", census->depths - 1,
                plural((int64_t)census->depths - 1));
    puzzle->kind->view->describe(puzzle, census->hardest, text);
    Puzzle *hardest = puzzle_copy(puzzle);
    hardest->start = census->hardest;
    Text code = {};
    if (code_write(hardest, &code))
        text_printf(text, "\nto play it: rainyard %s", text_string(&code));
    text_free(&code);
    puzzle_free(hardest);
}

static void print_census(Counting *counting, const Puzzle *puzzle, const Census *census)
{
    Text text = {};
    text_add(&text, counting->printed++ ? "\n" : "");
    cli_print(&text);
    text_truncate(&text, 0);
    uint64_t total = 0;
    for (size_t depth = 0; depth < census->depths; depth++) {
        text_printf(&text, "%zu\t%" PRIu64 "\n", depth, census->counts[depth]);
        total += census->counts[depth];
    }
    fputs(text_string(&text), stdout); /* cli_print would hide the tabs */
    counting->consumer.stopped = !cli_flush();

    text_truncate(&text, 0);
    text_printf(&text, "%s of %s position%s can be solved (%s)", label_count(total).text,
                label_count(census->positions).text, plural((int64_t)census->positions),
                name_share(total, census->positions).text);
    if (census->depths > 0)
        name_hardest(puzzle, census, &text);
    cli_warn(text_string(&text));
    text_free(&text);
}

static void take(Consumer *consumer, Puzzle *puzzle, Source source)
{
    Counting *counting = (Counting *)consumer;
    Budget budget = {.memory_limit = counting->memory, .on_progress = cli_progress_of_search};
    Census census = {};
    Error error;
    if (!puzzle->kind->solver->census) {
        error_set(&error, ERROR_INPUT,
                  "a %s puzzle has no census, since its moves cannot be made backwards from a goal",
                  puzzle->kind->name);
        inputs_complain(consumer, source, &error);
        consumer->stopped = true;
    } else if (puzzle->kind->solver->census(puzzle, &budget, &census, &error)) {
        print_census(counting, puzzle, &census);
    } else {
        inputs_complain(consumer, source, &error);
    }
    free(census.counts);
    puzzle_free(puzzle);
}

static int count_layout(Counting *counting, const Option options[OPTIONS_MAX], Arguments operands)
{
    Error error;
    Puzzle *puzzle = nullptr;
    if (!options[OPTION_LAYOUT].value)
        error_set(&error, ERROR_REFUSED, "--cars goes with --layout");
    else if (operands.count > 0)
        error_set(&error, ERROR_REFUSED, "give a puzzle or --layout, but not both");
    else
        puzzle = generator_lay_out(&options[OPTION_LAYOUT], OPTION_COUNT - OPTION_LAYOUT, &error);
    if (!puzzle)
        return cli_misuse(&census_subcommand, &error);
    cli_warn(puzzle->title);
    take(&counting->consumer, puzzle, (Source){.name = options[OPTION_LAYOUT].value});
    return counting->consumer.status;
}

static int run(Arguments arguments)
{
    Option options[OPTIONS_MAX];
    Error error;
    Counting counting = {.consumer = {.take = take}, .memory = budget_default_memory()};
    if (!options_parse(&arguments, options, list_options(options), &error) ||
        !cli_memory(&options[OPTION_MEMORY], &counting.memory, &error))
        return cli_misuse(&census_subcommand, &error);
    if (options[OPTION_LAYOUT].value || options[OPTION_CARS].value)
        return count_layout(&counting, options, arguments);
    inputs_read(arguments, &counting.consumer);
    return counting.consumer.status;
}

const Subcommand census_subcommand = {
    "census",
    "[OPTION...] [FILE[:N]|NAME]",
    "count a yard's positions at each distance from its goal",
    "Prints MOVES, a tab and POSITIONS for each distance from 0 up. The total, the share\n"
    "that can be solved and a hardest position go to standard error. With no FILE and no\n"
    "--layout, reads standard input.",
    "rainyard census --layout 5-3-2/2 --cars 8",
    list_options,
    run,
};
