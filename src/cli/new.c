#include <inttypes.h>

#include "catalog/generator_request.h"
#include "cli/cli.h"

static size_t list_options(Option options[OPTIONS_MAX])
{
    return order_options(NULL, options);
}

static int run(Arguments arguments)
{
    Order order;
    Error error;
    if (!order_parse(&order, arguments, &error))
        return cli_misuse(&new_subcommand, &error);

    Effort effort = {.memory_limit = EFFORT_DEFAULT_MEMORY, .on_progress = cli_progress_of_effort};
    Text text = {0};
    int status = 0;
    for (int i = 0; i < order.count && status == 0; i++) {
        Puzzle *puzzle = order_make(&order, i, &effort, &error);
        if (!puzzle) {
            cli_warn(error.message);
            status = ERROR_INPUT;
            break;
        }
        if (i == 0 && !order.seed_was_given)
            cli_warn(label_printf("--seed %" PRIu64, order.seed).text);
        text_truncate(&text, 0);
        order.kind->write(puzzle, &text);
        if (i + 1 == order.count)
            text_printf(&text, "%s\n", order.kind->closing_row);
        cli_print(&text);
        puzzle_free(puzzle);
        status = cli_flush() ? 0 : ERROR_INPUT;
    }
    text_free(&text);
    return status;
}

const Subcommand new_subcommand = {
    "new",
    "weather|yard [OPTION...]",
    "print fresh puzzles in contest format",
    "Puzzles can be solved, unless asked otherwise. --days is for the weather; --lines,\n"
    "--cars, --links and --par are for the yard.",
    "rainyard new yard --cars 8 --par 6 --count 10 --seed 7",
    list_options,
    run,
};
