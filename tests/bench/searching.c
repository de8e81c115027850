/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search screen at a million states, in a terminal of 160 by 48. */
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "support/sandbox.h"
#include "support/terminal.h"

enum { STATES = 1000000, STRIDE = 5000, PRESSES = 100 };

static Terminal terminal;

/* From the keys to the frame that shows the step. */
static double time_step(const char *keys, int step)
{
    const Label shown = label_printf("paused · step %s\n", label_count((uint64_t)step).text);
    const double start = clock_now();
    terminal_send(&terminal, keys);
    bench_require(terminal_wait_for(&terminal, shown.text), shown.text);
    return clock_now() - start;
}

static double time_redraw(void)
{
    const double start = clock_now();
    bench_require(terminal_press(&terminal, "\f"), "a frame");
    return clock_now() - start;
}

/* In a race, by both searches together. */
static uint64_t states_stored(void)
{
    uint64_t total = 0;
    for (const char *at = text_string(&terminal.frame); (at = strstr(at, "stored "));) {
        uint64_t count = 0;
        for (at += strlen("stored "); *at && strchr("0123456789,", *at); at++)
            count = *at == ',' ? count : 10 * count + (uint64_t)(*at - '0');
        total += count;
    }
    return total;
}

static void print_times(double seconds[PRESSES])
{
    bench_print_seconds(bench_quantile(seconds, PRESSES, 0.5));
    bench_print_seconds(bench_quantile(seconds, PRESSES, 1));
}

static void time_search(const char *puzzle, const char *command)
{
    const char *const words[] = {PROGRAM, puzzle, nullptr};
    terminal_launch(&terminal, (Launch){.width = 160, .height = 48, .command = words});
    bench_require(terminal_wait_for_output(&terminal, 0, "\033[?2026l"), "a first frame");
    int step = 0;
    time_step(label_printf(":%s --paused\r", command).text, step);
    while (states_stored() < STATES) {
        step += STRIDE;
        time_step(label_printf(":step to %d\r", step).text, step);
    }
    printf("| `%s` | %s | %s |", command, puzzle, label_count(states_stored()).text);

    /* Frames are timed once the solver has done. Each step back sets it going again. */
    bench_require(terminal_wait_while(&terminal, "true distance …"), "a true distance");
    double seconds[PRESSES];
    for (int i = 0; i < PRESSES; i++)
        seconds[i] = time_redraw();
    print_times(seconds);
    for (int i = 0; i < PRESSES; i++)
        seconds[i] = time_step("h", --step);
    print_times(seconds);
    puts("");
    terminal_close(&terminal);
}

BENCHMARK(searching)
{
    sandbox_write("12-cars", "5 4\n0E 1W\n1E 2W\n2E 3W\n2E 4W\n"
                             "abcdefghijkl\n-\n-\n-\n-\nlkjihgfedcba\n-\n-\n-\n-\n");
    /* Greedy search solves that one too soon, and this one is impossible. */
    sandbox_write("12-cars-cut-off", "5 3\n0E 1W\n1E 2W\n1E 3W\n"
                                     "abcdefghijkl\n-\n-\n-\n-\nlkjihgfedcb\n-\n-\n-\na\n");
    bench_make("36500-days", "new weather --seed 1 --days 36500");
    puts("\n| Search | Puzzle | States | Frame | Slowest | Step back | Slowest |\n"
         "|---|---|--:|--:|--:|--:|--:|");
    time_search("12-cars", "search dfs");
    time_search("12-cars", "search bfs");
    time_search("12-cars", "search bidirectional");
    time_search("12-cars", "search astar");
    time_search("12-cars-cut-off", "search greedy");
    time_search("12-cars", "search iddfs");
    time_search("12-cars", "search idastar");
    time_search("12-cars", "race dfs bfs");
    time_search("36500-days", "search bfs");
}
