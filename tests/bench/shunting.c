/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a shunter waits for: the hardest endless yards, and help in an Inglenook. Each time is that
 * of a whole process, so that no table is left over from the one before. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "kinds/yard/series.h"

enum { DRAWS = 100 };

static double time_draw(int level, int seed)
{
    const double start = clock_now();
    const pid_t child = fork();
    if (child == 0) {
        Random random = {hash_mix((uint64_t)seed)};
        Budget budget = {.memory_limit = budget_default_memory()};
        Error error;
        _exit(yard_series[SERIES_YARD].endless(level, &random, &budget, &error) ? EXIT_SUCCESS
                                                                                : EXIT_FAILURE);
    }
    int status = 0;
    bench_require(child > 0 && waitpid(child, &status, 0) == child && status == 0,
                  "an endless yard");
    return clock_now() - start;
}

BENCHMARK(endless_yards)
{
    printf("| Making %d endless yards | Median | 90th percentile | Slowest |\n|---|--:|--:|--:|\n",
           DRAWS);
    const int last = yard_series[SERIES_YARD].levels;
    for (int level = last - 1; level <= last; level++) {
        double seconds[DRAWS];
        for (int seed = 0; seed < DRAWS; seed++)
            seconds[seed] = time_draw(level, seed);
        printf("| Level %d |", level);
        bench_print_seconds(bench_quantile(seconds, DRAWS, 0.5));
        bench_print_seconds(bench_quantile(seconds, DRAWS, 0.9));
        bench_print_seconds(bench_quantile(seconds, DRAWS, 1));
        puts("");
    }
}

BENCHMARK(inglenook_help)
{
    static const int pars[] = {8, 12, 17};
    puts("| Inglenook, from a cold start | Par | Hint | Evaluation |\n|---|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(pars); i++) {
        bench_make("deal",
                   label_printf("new yard --layout inglenook --seed 1 --par %d", pars[i]).text);
        printf("| A deal of par %d |", pars[i]);
        bench_print_seconds(bench_time("solve deal").seconds);
        bench_print_seconds(bench_time_commands("deal", "hint").seconds);
        bench_print_seconds(bench_time_commands("deal", "evaluate all").seconds);
        puts("");
    }
}
