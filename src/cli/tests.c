/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>

#include "base/random.h"
#include "cli/cli.h"
#include "grader/judge.h"
#include "grader/test_set.h"

enum { OPTION_SEED, OPTION_COUNT };

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[OPTION_SEED] = (Option){"seed", "N", "the same seed gives the same files", nullptr};
    return OPTION_COUNT;
}

static const PuzzleKind *parse(Arguments *arguments, uint64_t *seed, Error *error)
{
    Option options[OPTIONS_MAX];
    if (!options_parse(arguments, options, list_options(options), error) ||
        !option_seed(&options[OPTION_SEED], seed, error))
        return nullptr;
    if (arguments->count != 2 || !*arguments->words[1]) {
        error_set(error, ERROR_INPUT, "name a kind of puzzle and a folder, as in '%s'",
                  tests_subcommand.example);
        return nullptr;
    }
    return graded_kind_named(arguments->words[0], error);
}

static int run(Arguments arguments)
{
    Error error;
    uint64_t seed = random_fresh_seed();
    const PuzzleKind *kind = parse(&arguments, &seed, &error);
    if (!kind)
        return cli_misuse(&tests_subcommand, &error);
    TestSetSize size;
    if (!test_set_write(kind, seed, arguments.words[1], &size, &error))
        return cli_fail(&error);
    Text text = {};
    text_printf(&text, "Wrote %d tests to %s: %s data sets, %s (--seed %" PRIu64 ").\n", size.files,
                arguments.words[1], label_count((uint64_t)size.data_sets).text,
                label_bytes(size.bytes).text, seed);
    text_add(&text, "To mark a program on one: PROGRAM < NAME.in | rainyard check NAME.in -");
    cli_print(&text);
    text_free(&text);
    return 0;
}

const Subcommand tests_subcommand = {
    "tests",
    "KIND DIR [OPTION...]",
    "write a test set for a class or a judge",
    "Writes pairs NAME.in and NAME.ans, named for what they test, into a new or empty\n"
    "folder. They keep the contest's promises, and catch the faults that stress finds.",
    "rainyard tests yard homework",
    list_options,
    run,
};
