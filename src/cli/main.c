/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/platform.h"
#include "cli/cli.h"
#include "jobs/budget.h"
#include "kinds/kinds.h"
#include "tui/terminal.h"

static const Subcommand *const subcommands[] = {
    &solve_subcommand, &why_subcommand,    &trace_subcommand, &census_subcommand,
    &new_subcommand,   &stress_subcommand, &check_subcommand, &tests_subcommand,
    &run_subcommand,   &lessons_subcommand};

/* A usage that starts with KIND has the kinds' names in its place. */
static void write_usage(const char *lead, const Subcommand *subcommand, Text *text)
{
    const char *usage = subcommand->usage;
    text_printf(text, "%6s rainyard %s%s", lead, subcommand->name ? subcommand->name : "",
                subcommand->name ? " " : "");
    if (string_starts_with(usage, "KIND")) {
        usage += strlen("KIND");
        for (int i = 0; i < kind_count; i++)
            text_printf(text, "%s%s", i > 0 ? "|" : "", kinds[i]->name);
    }
    text_printf(text, "%s\n", usage);
}

static void write_help(const Subcommand *subcommand, Text *text)
{
    write_usage("Usage:", subcommand, text);
    for (size_t i = 0; i < COUNT_OF(subcommands) && !subcommand->name; i++)
        write_usage("", subcommands[i], text);
    text_printf(text, "\n%c%s.\n%s\n\n", subcommand->summary[0] - 'a' + 'A',
                subcommand->summary + 1, subcommand->details);
    for (size_t i = 0; i < COUNT_OF(subcommands) && !subcommand->name; i++)
        text_printf(text, "  %-19s %s\n%s", subcommands[i]->name, subcommands[i]->summary,
                    i + 1 == COUNT_OF(subcommands) ? "\n" : "");
    Option options[OPTIONS_MAX];
    size_t count = subcommand->options(options);
    options[count++] = (Option){"help", nullptr, "show this help", nullptr};
    options[count++] = (Option){"version", nullptr, "show the version", nullptr};
    options_describe(options, count, text);
    text_printf(text, "\nExample: %s\nThe full manual is 'man rainyard'.\n", subcommand->example);
}

/* Answers --help and --version, wherever they stand among the options. */
static bool answer_about(const Subcommand *subcommand, Arguments arguments)
{
    Text text = {};
    for (int i = 1; i < arguments.count && !text.length && strcmp(arguments.words[i], "--") != 0;
         i++) {
        if (strcmp(arguments.words[i], "--help") == 0 || strcmp(arguments.words[i], "-h") == 0)
            write_help(subcommand, &text);
        else if (strcmp(arguments.words[i], "--version") == 0)
            text_add(&text,
                     "rainyard " PACKAGE_VERSION
                     "\nLicense GPLv3+: GNU GPL version 3 or later. There is no warranty.\n");
    }
    const bool asked = text.length > 0;
    cli_print(&text);
    text_free(&text);
    return asked;
}

/* So that a write fails with an error that can be reported. Unlike ignoring, it is not inherited.
 */
static void survive(int)
{
}

static void end_for_lack_of_memory(void)
{
    terminal_abandon();
    fflush(stdout);
    fprintf(stderr, "rainyard: out of memory: %s\n", budget_outer_limit().text);
    _exit(ERROR_MEMORY);
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = survive}, nullptr);
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = survive}, nullptr);
    platform_keep_freed_memory();
    budget_default_memory(); /* finds the limit while there is memory to look for it */
    memory_on_exhaustion(end_for_lack_of_memory);
    const Subcommand *subcommand = &explore_subcommand;
    Arguments arguments = {argc, argv};
    for (size_t i = 0; i < COUNT_OF(subcommands) && argc > 1; i++)
        if (strcmp(argv[1], subcommands[i]->name) == 0) {
            subcommand = subcommands[i];
            arguments = (Arguments){argc - 1, argv + 1};
        }
    for (size_t i = 0; i < COUNT_OF(subcommands) && argc > 1 && !subcommand->name; i++)
        if (string_distance(argv[1], subcommands[i]->name) == 1 && access(argv[1], F_OK) != 0) {
            cli_warn(label_printf("no such file; did you mean 'rainyard %s'?", subcommands[i]->name)
                         .text);
            return ERROR_INPUT;
        }
    return cli_finish(answer_about(subcommand, arguments) ? 0 : subcommand->run(arguments));
}
