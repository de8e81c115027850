/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/answers.h"
#include "cli/cli.h"
#include "game/solution.h"
#include "puzzle/solver.h"

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[0] = MEMORY_OPTION;
    return 1;
}

static void explain(const Answerer *, const Puzzle *puzzle, Source source, Budget *budget,
                    Answer *answer)
{
    const SolverOps *solving = puzzle->kind->solver;
    Solver *solver = solving->create(puzzle);
    Explanation explanation = {};
    solving->explain(solver, &puzzle->start, 1, budget, &explanation);
    const Verdict verdict = explanation.outcome == OUTCOME_UNPROVED
                                ? (Verdict){.outcome = OUTCOME_UNPROVED}
                                : solving->solve(solver, puzzle->start, budget);

    Text *text = &answer->output;
    if (source.line > 0)
        text_printf(text, "%s:%zu%s", source.name, source.number, puzzle->title ? ", " : "");
    text_printf(text, "%s: the answer is %s.\n%s", puzzle->title ? puzzle->title : "",
                solution_answer(puzzle, verdict).text, text_string(&explanation.text));
    if (verdict.outcome == OUTCOME_UNPROVED) {
        Error error;
        solution_report_limit(verdict, budget, &error);
        answer_fail(answer, &error);
    }
    explanation_free(&explanation);
    solving->destroy(solver);
}

static int run(Arguments arguments)
{
    Option options[OPTIONS_MAX];
    Error error;
    Answerer answerer = {
        .answer = explain, .separator = "\n", .memory_limit = budget_default_memory()};
    if (!options_parse(&arguments, options, list_options(options), &error) ||
        !cli_memory(&options[0], &answerer.memory_limit, &error))
        return cli_misuse(&why_subcommand, &error);
    return answers_print(&answerer, arguments);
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
