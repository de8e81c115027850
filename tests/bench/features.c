/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each feature through the command line, by the size of its input. */
#include <stdio.h>

#include "base/memory.h"
#include "bench/bench.h"

const Size sizes[SIZE_COUNT] = {
    {"days", "2 days", "weather --days 2"},
    {"year", "365 days", "weather --days 365"},
    {"century", "36,500 days", "weather --days 36500"},
    {"car", "1 car", "yard --lines 2 --cars 1 --par 1"},
    {"contest", "4 lines, 10 cars, par 6", "yard --lines 4 --cars 10 --links 8 --par 6"},
    {"largest", "5 lines, 12 cars, par 10", "yard --lines 5 --cars 12 --links 8 --par 10"},
};

/* Prints the time, and keeps the largest memory. */
static void report(Cost cost, size_t *peak)
{
    bench_print_seconds(cost.seconds);
    *peak = cost.bytes > *peak ? cost.bytes : *peak;
}

static void time_features(const char *title, const char *path, const char *request)
{
    static const char *const subcommands[] = {"solve", "solve --moves", "why"};
    static const char *const commands[] = {"", "hint", "evaluate", "solve\nsave --force game"};
    size_t peak = 0;
    printf("| %s |", title);
    report(bench_time("new --seed 1 %s", request), &peak);
    bench_require(rename("output", path) == 0, path);
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        report(bench_time("%s %s", subcommands[i], path), &peak);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        report(bench_time_commands(path, commands[i]), &peak);
    printf(" %s |\n", label_bytes(peak).text);
}

static void time_impossible(const char *title, const char *request)
{
    bench_make("impossible", request);
    printf("| %s |", title);
    bench_print_seconds(bench_time("solve impossible").seconds);
    bench_print_seconds(bench_time("why impossible").seconds);
    puts("");
}

BENCHMARK(features)
{
    puts("\n| Input | `new` | `solve` | `--moves` | `why` | load | hint | evaluate | solve, save | "
         "Most memory |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (int i = 0; i < SIZE_COUNT; i++)
        time_features(sizes[i].title, sizes[i].name, sizes[i].request);
    time_features("100,000 easy schedules", "schedules", "weather --level easy --count 100000");
    time_features("100,000 easy yards", "yards", "yard --level easy --count 100000");

    puts("\n| Impossible input | `solve` | `why` |\n|---|--:|--:|");
    time_impossible("365 days", "new weather --seed 1 --impossible --days 365");
    time_impossible("36,500 days", "new weather --seed 1 --impossible --days 36500");
    time_impossible("5 lines, 12 cars", "new yard --seed 1 --impossible --lines 5 --cars 12");
    bench_screen();
}
