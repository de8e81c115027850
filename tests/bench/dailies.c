/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Daily puzzles, each made and solved by a fresh process. */
#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "bench/bench.h"

enum { FEBRUARY_DAYS = 28, DAYS_A_WEEK = 7 };

BENCHMARK(dailies)
{
    static const char *const names[] = {"weather", "yard", "inglenook"};
    puts("| Slowest daily of February 2027 | Mon | Tue | Wed | Thu | Fri | Sat | Sun |\n"
         "|---|--:|--:|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        printf("| daily-%s |", names[i]);
        for (int weekday = 0; weekday < DAYS_A_WEEK; weekday++) {
            double slowest = 0;
            for (int day = 1 + weekday; day <= FEBRUARY_DAYS; day += DAYS_A_WEEK)
                slowest =
                    fmax(slowest, bench_time("solve daily-%s-2027-02-%02d", names[i], day).seconds);
            bench_print_seconds(slowest);
        }
        puts("");
    }
}
