/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the subcommands share: how they are described, and how they speak. */
#pragma once

#include "base/options.h"
#include "jobs/budget.h"

typedef struct Subcommand {
    const char *name; /* nullptr for the explorer */
    const char *usage, *summary, *details, *example;
    /* Its options, for the help and for `run` to parse. Returns how many. */
    size_t (*options)(Option options[OPTIONS_MAX]);
    /* The first word is its name. Returns the exit status. */
    int (*run)(Arguments arguments);
} Subcommand;

extern const Subcommand explore_subcommand, solve_subcommand, why_subcommand, trace_subcommand,
    census_subcommand, new_subcommand, stress_subcommand, check_subcommand, tests_subcommand,
    run_subcommand, lessons_subcommand;

#define MEMORY_OPTION ((Option){"memory", "SIZE", "the most that one search may use (1G)", nullptr})

bool cli_memory(const Option *option, size_t *limit, Error *error);

/* Each makes control characters harmless, apart from line ends. */
void cli_print(const Text *text);
void cli_warn(const char *lines);
/* Both return the exit status. The second points to --help as well. */
int cli_fail(const Error *error);
int cli_misuse(const Subcommand *subcommand, const Error *error);
/* Whether standard output has taken everything so far. */
bool cli_flush(void);
/* The status to exit with: `status`, unless standard output failed. */
int cli_finish(int status);

/* A line on standard error, if that is a terminal, once work has gone on for a while. */
[[gnu::format(printf, 1, 2)]]
void cli_progress(const char *format, ...);
void cli_progress_of_search(const Budget *budget);
