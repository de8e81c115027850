/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>

#include "catalog/generator_request.h"
#include "cli/cli.h"
#include "puzzle/format.h"

static size_t list_options(Option options[OPTIONS_MAX])
{
    return generator_request_options(nullptr, options);
}

static int run(Arguments arguments)
{
    GeneratorRequest request;
    Error error;
    if (!generator_request_parse(&request, arguments, &error))
        return cli_misuse(&new_subcommand, &error);

    Budget budget = {.memory_limit = budget_default_memory(),
                     .on_progress = cli_progress_of_search};
    Text text = {};
    int status = 0;
    for (int i = 0; i < request.count && status == 0; i++) {
        Puzzle *puzzle = generator_request_make(&request, i, &budget, &error);
        if (!puzzle) {
            cli_warn(error.message);
            status = ERROR_INPUT;
            break;
        }
        if (i == 0 && !request.seed_was_given)
            cli_warn(label_printf("--seed %" PRIu64, request.seed).text);
        text_truncate(&text, 0);
        request.kind->format->write(puzzle, &text);
        if (i + 1 == request.count)
            text_printf(&text, "%s\n", request.kind->format->closing_row);
        cli_print(&text);
        puzzle_free(puzzle);
        status = cli_flush() ? 0 : ERROR_INPUT;
    }
    text_free(&text);
    return status;
}

const Subcommand new_subcommand = {
    "new",
    "KIND [OPTION...]",
    "print fresh puzzles in contest format",
    "Puzzles can be solved, unless asked otherwise. --days is for the weather; --lines,\n"
    "--cars, --links, --par and --layout are for the yard.",
    "rainyard new yard --cars 8 --par 6 --count 10 --seed 7",
    list_options,
    run,
};
