/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The benchmark: the real program, on inputs that it makes itself. It prints the tables of
 * docs/performance.md, and fails only if a run does. */
#pragma once

#include "base/text.h"

enum { REPEATS = 5, SIZE_COUNT = 6 };

typedef struct {
    double seconds; /* of the clock, from the start of the process to its end */
    size_t bytes;   /* its peak */
} Cost;

/* The smallest puzzles, the contest's largest and the program's, each in the file `name`. */
typedef struct {
    const char *name, *title, *request;
} Size;

extern const Size sizes[SIZE_COUNT];

/* Each takes the program's arguments as one line. The first writes the output to a file. */
void bench_make(const char *path, const char *arguments);
/* The median of REPEATS runs, or of one if it is long. Its output is left in the file "output". */
[[gnu::format(printf, 1, 2)]]
Cost bench_time(const char *format, ...);
/* The same for 'rainyard run' on a script that loads a file and goes on with these lines. */
Cost bench_time_commands(const char *path, const char *commands);

/* Sorts the values, and returns the one that `share` of them do not exceed. */
double bench_quantile(double *values, size_t count, double share);
/* Prints a cell of a table. */
void bench_print_seconds(double seconds);
void bench_require(bool holds, const char *what);

void bench_register(const char *name, void (*print)(void));

/* Defines a part of the benchmark, which starts in an empty sandbox. */
#define BENCHMARK(name)                                    \
    static void name##_body(void);                         \
    [[gnu::constructor]] static void name##_register(void) \
    {                                                      \
        bench_register(#name, name##_body);                \
    }                                                      \
    static void name##_body(void)

/* These use the files that 'features' and 'solvers' have made. */
void bench_screen(void);
void bench_evaluation(void);
