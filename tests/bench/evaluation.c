/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The verdict on every move, whose cost varies too much for one puzzle to stand for all. */
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "command/lifecycle.h"
#include "command/table.h"

constexpr double target_seconds = 0.05;

static void time_file(const char *title, const char *path)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    command_run(&app, label_printf("load %s", path).text, FROM_SCRIPT);
    const size_t count = app.session.file.count;
    double *seconds = memory_new(count, sizeof *seconds);
    int late = 0;
    for (size_t i = 0; i < count; i++) {
        const double start = clock_now();
        command_run(&app, "evaluate all", FROM_SCRIPT);
        app_settle(&app);
        seconds[i] = clock_now() - start;
        late += seconds[i] > target_seconds;
        command_run(&app, i + 1 < count ? "next" : "quit", FROM_SCRIPT);
    }
    bench_require(app.worst == ERROR_NONE, text_string(&app.complaints));
    printf("| %s |", title);
    bench_print_seconds(bench_quantile(seconds, count, 0.5));
    bench_print_seconds(bench_quantile(seconds, count, 0.99));
    bench_print_seconds(bench_quantile(seconds, count, 1));
    printf(" %d |\n", late);
    free(seconds);
    app_free(&app);
}

void bench_evaluation(void)
{
    puts("\n| Evaluation of | Median | 99th percentile | Slowest | Over 50 ms |\n"
         "|---|--:|--:|--:|--:|");
    time_file("1,000 years", "years");
    time_file("440 near yards", "near");
    bench_make("dense", "new yard --seed 1 --count 100 --lines 4 --cars 10 --links 24 --par 6");
    time_file("100 yards of par 6 with all 24 exchange lines", "dense");
}
