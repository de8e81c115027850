/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bench/explorer.h"

#include <stdio.h>

#include "base/clock.h"
#include "bench/bench.h"

Terminal explorer;

double explorer_launch(const char *puzzle, int width, int height)
{
    if (explorer.vterm)
        terminal_close(&explorer);
    const double start = clock_now();
    terminal_launch(&explorer,
                    (Launch){.width = width,
                             .height = height,
                             .command = (const char *const[]){PROGRAM, puzzle, nullptr}});
    bench_require(terminal_wait_for_output(&explorer, 0, "\033[?2026l"), "a first frame");
    return clock_now() - start;
}

double explorer_time_start(const char *puzzle)
{
    double seconds[REPEATS];
    for (int i = 0; i < REPEATS; i++)
        seconds[i] = explorer_launch(puzzle, 80, 24);
    return bench_quantile(seconds, REPEATS, 0.5);
}

double explorer_time_keys(const char *keys, const char *text)
{
    const double start = clock_now();
    terminal_send(&explorer, keys);
    bench_require(terminal_wait_for(&explorer, text), text);
    return clock_now() - start;
}

void explorer_print_row(const char *title, double seconds)
{
    printf("| %s |", title);
    bench_print_seconds(seconds);
    puts("");
}
