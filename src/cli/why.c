/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"
#include "cli/inputs.h"
#include "game/solution.h"
#include "puzzle/solver.h"

typedef struct {
    Consumer consumer;
    size_t memory;
    size_t explained;
} Explaining;

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[0] = MEMORY_OPTION;
    return 1;
}

static void take(Consumer *consumer, Puzzle *puzzle, Source source)
{
    Explaining *explaining = (Explaining *)consumer;
    Budget budget = {.memory_limit = explaining->memory, .on_progress = cli_progress_of_search};
    Solver *solver = puzzle->kind->solver->create(puzzle);
    Explanation explanation = {0};
    puzzle->kind->solver->explain(solver, &puzzle->start, 1, &budget, &explanation);
    const bool too_big = explanation.outcome == OUTCOME_UNPROVED;
    const Verdict verdict = too_big ? (Verdict){.outcome = OUTCOME_UNPROVED}
                                    : puzzle->kind->solver->solve(solver, puzzle->start, &budget);

    Text text = {0};
    text_add(&text, explaining->explained++ ? "\n" : "");
    if (source.line > 0)
        text_printf(&text, "%s:%zu%s", source.name, source.number, puzzle->title ? ", " : "");
    text_printf(&text, "%s: the answer is %s.\n%s", puzzle->title ? puzzle->title : "",
                solution_answer(puzzle, verdict).text, text_string(&explanation.text));
    cli_print(&text);
    if (too_big) {
        Error error;
        solution_report_limit(verdict, &budget, &error);
        inputs_complain(consumer, source, &error);
    }
    consumer->stopped = !cli_flush();
    text_free(&text);
    explanation_free(&explanation);
    puzzle->kind->solver->destroy(solver);
    puzzle_free(puzzle);
}

static void drain(Consumer *consumer)
{
    (void)consumer; /* each is answered as it comes */
}

static int run(Arguments arguments)
{
    Option options[OPTIONS_MAX];
    Error error;
    Explaining explaining = {.consumer = {.take = take, .drain = drain},
                             .memory = BUDGET_DEFAULT_MEMORY};
    if (!options_parse(&arguments, options, list_options(options), &error) ||
        !cli_memory(&options[0], &explaining.memory, &error))
        return cli_misuse(&why_subcommand, &error);
    inputs_read(arguments, &explaining.consumer);
    return explaining.consumer.status;
}

const Subcommand why_subcommand = {
    "why",
    "[OPTION...] [FILE[:N]|NAME]",
    "explain each answer",
    "Says why a puzzle is impossible, or what solving it takes. With no FILE, reads\nstandard "
    "input.",
    "rainyard new weather --impossible --seed 1 | rainyard why",
    list_options,
    run,
};
