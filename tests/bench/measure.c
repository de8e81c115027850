/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/words.h"
#include "base/clock.h"
#include "bench/bench.h"
#include "support/sandbox.h"

constexpr double long_run_seconds = 3;

void bench_require(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "bench: failed: %s\n", what);
    exit(EXIT_FAILURE);
}

/* By fork, since a spawned child's peak memory would start from this program's own. */
static Cost run_once(const char *arguments, const char *output)
{
    char *line = string_printf("rainyard %s", arguments);
    Words words = words_split(line);
    const int file = open(output, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    const double start = clock_now();
    const pid_t child = fork();
    if (child == 0) {
        if (file < 0 || dup2(file, STDOUT_FILENO) < 0)
            _exit(EXIT_FAILURE);
        freopen("errors", "w", stderr);
        execv(PROGRAM, words.all.words);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage = {};
    bench_require(
        file >= 0 && child > 0 && wait4(child, &status, 0, &usage) == child && status == 0, line);
    const Cost cost = {clock_now() - start, (size_t)usage.ru_maxrss * 1024};
    close(file);
    words_free(&words);
    free(line);
    return cost;
}

void bench_make(const char *path, const char *arguments)
{
    run_once(arguments, path);
}

Cost bench_time(const char *format, ...)
{
    Text arguments = {};
    va_list values;
    va_start(values, format);
    text_vprintf(&arguments, format, values);
    va_end(values);
    Cost cost = {};
    double seconds[REPEATS];
    size_t count = 0;
    while (count < REPEATS && cost.seconds < long_run_seconds) {
        cost = run_once(text_string(&arguments), "output");
        seconds[count++] = cost.seconds;
    }
    text_free(&arguments);
    return (Cost){bench_quantile(seconds, count, 0.5), cost.bytes};
}

Cost bench_time_commands(const char *path, const char *commands)
{
    char *script = string_printf("load %s\n%s\n", path, commands);
    sandbox_write("script", script);
    free(script);
    return bench_time("run script");
}

static int compare(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double bench_quantile(double *values, size_t count, double share)
{
    qsort(values, count, sizeof *values, compare);
    return values[(size_t)(share * (double)(count - 1) + 0.5)];
}

void bench_print_seconds(double seconds)
{
    if (seconds >= 1)
        printf(" %.1f s |", seconds);
    else
        printf(" %.*f ms |", seconds < 0.001 ? 2 : seconds < 0.01, seconds * 1000);
}
