/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checking someone's work. The solver under test is the program itself. */
#include <stdio.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "kinds/kinds.h"

static const Size files[] = {
    {"day", "1 schedule of 2 days", "weather --days 2"},
    {"years", "30 years", "weather --days 365 --count 30"},
    {"centuries", "300 years", "weather --days 365 --count 300"},
    {"car", "1 yard of 1 car", "yard --lines 2 --cars 1 --par 1"},
    {"yards", "30 yards, 10 cars, par 6", "yard --lines 4 --cars 10 --par 6 --count 30"},
    {"more-yards", "300 yards, 10 cars, par 6", "yard --lines 4 --cars 10 --par 6 --count 300"},
};

static void time_file(const Size *file)
{
    const int kind_length = (int)(string_until(file->request, ' ') - file->request);
    bench_time("new --seed 1 %s", file->request);
    bench_require(rename("output", file->name) == 0, file->name);
    bench_make("plans", label_printf("solve --moves %s", file->name).text);
    printf("| %s |", file->title);
    bench_print_seconds(bench_time("check %s", file->name).seconds);
    bench_print_seconds(bench_time("check %s plans", file->name).seconds);
    bench_print_seconds(bench_time("stress %.*s --input %s -- '%s' solve --moves", kind_length,
                                   file->request, file->name, PROGRAM)
                            .seconds);
    puts("");
}

/* Once, since a second run would find its folder full. */
static double time_test_set(const char *kind)
{
    const double start = clock_now();
    bench_make("output", label_printf("tests %s %s --seed 1", kind, kind).text);
    return clock_now() - start;
}

BENCHMARK(grading)
{
    puts("\n| Input | `check` | `check`, with plans | `stress --input` |\n|---|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(files); i++)
        time_file(&files[i]);

    puts("\n| Kind | `tests` | `stress`, to a pass |\n|---|--:|--:|");
    for (int i = 0; i < kind_count; i++) {
        const char *kind = kinds[i]->name;
        printf("| %s |", kind);
        bench_print_seconds(time_test_set(kind));
        bench_print_seconds(bench_time("stress %s --seed 1 -- '%s' solve", kind, PROGRAM).seconds);
        puts("");
    }
}
