/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The explorer, through a terminal. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "bench/explorer.h"
#include "support/sandbox.h"

enum { LONG_GAME_MOVES = 10000 };

static double processor_seconds(void)
{
    clockid_t clock = 0;
    struct timespec used = {};
    bench_require(clock_getcpuclockid(explorer.child, &clock) == 0 &&
                      clock_gettime(clock, &used) == 0,
                  "the program's clock");
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* While the solver's plan plays, for a second or until it ends. */
static void time_frames(const char *puzzle, int width, int height)
{
    explorer_launch(puzzle, width, height);
    explorer_time_keys(":restart\rs", "solver's plan");
    const int frames = explorer.frames;
    const double used = processor_seconds();
    const double deadline = clock_now() + 1;
    while (clock_now() < deadline && terminal_next_frame(&explorer, 0.3))
        continue;
    bench_print_seconds((processor_seconds() - used) / (explorer.frames - frames));
}

static void time_size(const Size *size)
{
    printf("| %s |", size->title);
    bench_print_seconds(explorer_time_start(size->name));
    bench_print_seconds(explorer_time_keys("t", "Hint: "));
    time_frames(size->name, 80, 24);
    time_frames(size->name, 160, 48);
    puts("");
}

/* The slowest of three seconds' presses, which go back and forth between two screens. */
static double slowest_key(const char *const keys[2], const char *const texts[2])
{
    const double end = clock_now() + 3;
    double slowest = 0;
    for (int i = 0; clock_now() < end; i++)
        slowest = fmax(slowest, explorer_time_keys(keys[i % 2], texts[i % 2]));
    return slowest;
}

static void time_long_game(void)
{
    sandbox_write("config/rainyard/config", "set motion off\n");
    bench_make("long", label_printf("new weather --seed 1 --days %d", LONG_GAME_MOVES + 1).text);
    bench_time_commands("long", "solve\nsave --force long.game");
    explorer_launch("long.game", 80, 24);
    explorer_time_keys("", "Solved");
    explorer_print_row("Resuming a game of 10,000 moves", explorer_time_start(nullptr));
    explorer_time_keys("", "Solved");
    explorer_print_row("Slowest undo or redo in it, saved and drawn",
                       slowest_key((const char *const[]){"u", "r"},
                                   (const char *const[]){"day 10000 of", "day 10001 of"}));
}

static void time_busy_keys(void)
{
    sandbox_write("hard", "5 4\n0E 1W\n1E 2W\n2E 3W\n2E 4W\n"
                          "abcdefghijkl\n-\n-\n-\n-\nlkjihgfedcba\n-\n-\n-\n-\n");
    explorer_launch("hard", 80, 24);
    explorer_time_keys("", "par");
    explorer_print_row(
        "Slowest key while 12 cars are being reversed",
        slowest_key((const char *const[]){"T", "T"}, (const char *const[]){"walk", "cut"}));
}

void bench_screen(void)
{
    puts("\n| Input | First screen | Hint | Frame, 80×24 | Frame, 160×48 |\n|---|--:|--:|--:|--:|");
    for (int i = 0; i < SIZE_COUNT; i++)
        time_size(&sizes[i]);
    puts("\n| In the explorer | Time |\n|---|--:|");
    time_long_game();
    time_busy_keys();
    terminal_close(&explorer);
}
