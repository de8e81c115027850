/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/number.h"
#include "base/utf8.h"

constexpr double progress_delay = 0.5;
constexpr double progress_interval = 0.1;

static int write_failure; /* the errno of the first */
static bool progress_shown;
static double progress_due;

bool cli_memory(const Option *option, size_t *limit, Error *error)
{
    return !option->value || number_parse_bytes(option->value, limit) ||
           FAIL(error, "--memory: expected a size such as 512M or 2G, found %s",
                label_quoted(option->value).text);
}

static void clear_progress(void)
{
    if (progress_shown)
        fputs("\r\033[K", stderr);
    progress_shown = false;
}

static void put_lines(FILE *stream, const char *prefix, const char *lines)
{
    Text line = {};
    Text safe = {};
    for (const char *end = lines; *lines; lines = end + (*end == '\n')) {
        end = string_until(lines, '\n');
        text_truncate(&line, 0);
        text_add_bytes(&line, lines, (size_t)(end - lines));
        text_add(&safe, prefix);
        utf8_add_harmless(&safe, text_string(&line));
        text_add(&safe, "\n");
    }
    clear_progress();
    if (fputs(text_string(&safe), stream) == EOF && stream == stdout && !write_failure)
        write_failure = errno;
    text_free(&line);
    text_free(&safe);
}

void cli_print(const Text *text)
{
    put_lines(stdout, "", text_string(text));
}

void cli_warn(const char *lines)
{
    /* So that the two streams keep their order when they go to one place. */
    if (*lines)
        cli_flush();
    put_lines(stderr, "rainyard: ", lines);
}

int cli_fail(const Error *error)
{
    cli_warn(error->message);
    return (int)error->kind;
}

int cli_misuse(const Subcommand *subcommand, const Error *error)
{
    cli_warn(error->message);
    fprintf(stderr, "Try 'rainyard %s%s--help'.\n", subcommand->name ? subcommand->name : "",
            subcommand->name ? " " : "");
    return ERROR_INPUT;
}

bool cli_flush(void)
{
    if (fflush(stdout) != 0 && !write_failure)
        write_failure = errno;
    return !write_failure;
}

int cli_finish(int status)
{
    clear_progress();
    if (cli_flush())
        return status;
    if (write_failure != EPIPE) /* the reader has gone, as 'head' does, and needs no telling */
        fprintf(stderr, "rainyard: cannot write the output: %s\n", strerror(write_failure));
    return ERROR_INPUT;
}

static bool progress_is_due(void)
{
    const double now = clock_now();
    if (progress_due == 0)
        progress_due = now + progress_delay;
    if (now < progress_due)
        return false;
    progress_due = now + progress_interval;
    return isatty(STDERR_FILENO);
}

void cli_progress(const char *format, ...)
{
    if (!progress_is_due())
        return;
    clear_progress();
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    progress_shown = true;
}

void cli_progress_of_search(const Budget *budget)
{
    /* This is called for every few states, so most calls must cost next to nothing. */
    static unsigned calls;
    if (++calls % 64 == 0)
        cli_progress("searching: %s states, %s%s", label_count(budget->states).text,
                     label_bytes(budget->memory_used).text,
                     budget->bound > 0 ? label_printf(", at least %d moves", budget->bound).text
                                       : "");
}
