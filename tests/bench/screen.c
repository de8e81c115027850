/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The explorer, through a terminal. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "support/sandbox.h"
#include "support/terminal.h"

enum { LONG_GAME_MOVES = 10000 };

static Terminal terminal;

static double launch(const char *puzzle, int width, int height)
{
    if (terminal.vterm)
        terminal_close(&terminal);
    const double start = clock_now();
    terminal_launch(&terminal, (Launch){.width = width,
                                        .height = height,
                                        .command = (const char *const[]){PROGRAM, puzzle, NULL}});
    bench_require(terminal_wait_for_output(&terminal, 0, "\033[?2026l"), "a first frame");
    return clock_now() - start;
}

static double time_start(const char *puzzle)
{
    double seconds[REPEATS];
    for (int i = 0; i < REPEATS; i++)
        seconds[i] = launch(puzzle, 80, 24);
    return bench_quantile(seconds, REPEATS, 0.5);
}

static double time_keys(const char *keys, const char *text)
{
    const double start = clock_now();
    terminal_send(&terminal, keys);
    bench_require(terminal_wait_for(&terminal, text), text);
    return clock_now() - start;
}

static double processor_seconds(void)
{
    clockid_t clock = 0;
    struct timespec used = {0};
    bench_require(clock_getcpuclockid(terminal.child, &clock) == 0 &&
                      clock_gettime(clock, &used) == 0,
                  "the program's clock");
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* While the solver's plan plays, for a second or until it ends. */
static void time_frames(const char *puzzle, int width, int height)
{
    launch(puzzle, width, height);
    time_keys(":restart\rs", "solver's plan");
    const int frames = terminal.frames;
    const double used = processor_seconds();
    const double deadline = clock_now() + 1;
    while (clock_now() < deadline && terminal_next_frame(&terminal, 0.3))
        continue;
    bench_print_seconds((processor_seconds() - used) / (terminal.frames - frames));
}

static void time_size(const Size *size)
{
    printf("| %s |", size->title);
    bench_print_seconds(time_start(size->name));
    bench_print_seconds(time_keys("t", "Hint: "));
    time_frames(size->name, 80, 24);
    time_frames(size->name, 160, 48);
    puts("");
}

static void print_row(const char *title, double seconds)
{
    printf("| %s |", title);
    bench_print_seconds(seconds);
    puts("");
}

/* The slowest of three seconds' presses, which go back and forth between two screens. */
static double slowest_key(const char *const keys[2], const char *const texts[2])
{
    const double end = clock_now() + 3;
    double slowest = 0;
    for (int i = 0; clock_now() < end; i++)
        slowest = fmax(slowest, time_keys(keys[i % 2], texts[i % 2]));
    return slowest;
}

static void time_long_game(void)
{
    sandbox_write("config/rainyard/config", "set motion off\n");
    bench_make("long", label_printf("new weather --seed 1 --days %d", LONG_GAME_MOVES + 1).text);
    bench_time_commands("long", "solve\nsave --force long.game");
    launch("long.game", 80, 24);
    time_keys("", "Solved");
    print_row("Resuming a game of 10,000 moves", time_start(NULL));
    time_keys("", "Solved");
    print_row("Slowest undo or redo in it, saved and drawn",
              slowest_key((const char *const[]){"u", "r"},
                          (const char *const[]){"day 10000 of", "day 10001 of"}));
}

static void time_busy_keys(void)
{
    sandbox_write("hard", "5 4\n0E 1W\n1E 2W\n2E 3W\n2E 4W\n"
                          "abcdefghijkl\n-\n-\n-\n-\nlkjihgfedcba\n-\n-\n-\n-\n");
    launch("hard", 80, 24);
    time_keys("s", "Solving");
    print_row(
        "Slowest key while 12 cars are being reversed",
        slowest_key((const char *const[]){"h", "l"}, (const char *const[]){"0E-2-1W", "0E-1-1W"}));
}

void bench_screen(void)
{
    puts("\n| Input | First screen | Hint | Frame, 80×24 | Frame, 160×48 |\n|---|--:|--:|--:|--:|");
    for (int i = 0; i < SIZE_COUNT; i++)
        time_size(&sizes[i]);
    puts("\n| In the explorer | Time |\n|---|--:|");
    print_row("First screen of a file of 100,000 yards", time_start("yards"));
    time_long_game();
    time_busy_keys();
    terminal_close(&terminal);
}
