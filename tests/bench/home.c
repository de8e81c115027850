/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Starting, the home screen and the calendar: with long files, and after years of play. */
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/date.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "bench/explorer.h"
#include "catalog/groups.h"
#include "store/store.h"
#include "support/sandbox.h"

enum { YEARS = 10, DAYS = YEARS * 365 + 2, OWN_PUZZLES = 10000 };

/* The median, each time in a fresh program that has had the keys `before`. */
static double time_step(const char *puzzle, const char *before, const char *keys, const char *text)
{
    double seconds[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        explorer_launch(puzzle, 80, 24);
        terminal_send(&explorer, before);
        while (terminal_next_frame(&explorer, 0.2))
            continue;
        seconds[i] = explorer_time_keys(keys, text);
    }
    return bench_quantile(seconds, REPEATS, 0.5);
}

static void time_files(void)
{
    bench_make("yards", "new yard --level easy --seed 1 --count 100000");
    bench_make("schedules", "new weather --level easy --seed 1 --count 100000");
    bench_make("years", "new weather --days 365 --seed 1 --count 1000");
    bench_make("century", "new weather --days 36500 --seed 1");
    puts("\n| With a long file | Time |\n|---|--:|");
    explorer_print_row("First screen, 100,000 yards", explorer_time_start("yards"));
    explorer_print_row("The same, at the last one", explorer_time_start("yards:100000"));
    explorer_print_row("Going on there", explorer_time_start(nullptr));
    explorer_print_row("Their list", time_step("yards", "", "o", "par   best"));
    explorer_print_row("A letter of a filter", time_step("yards", "/9999", "9", "/99999"));
    explorer_print_row("First screen, the last of 100,000 schedules",
                       explorer_time_start("schedules:100000"));
    explorer_print_row("First screen, 1,000 years", explorer_time_start("years"));
    explorer_print_row("First screen, 36,500 days", explorer_time_start("century"));
}

/* Rails are laid out before the first screen. */
static void time_yards(void)
{
    enum { YARDS = 20 };
    static const int links[] = {4, 7, 10, 12, 24};
    printf(
        "\n| First screen, %d yards of 5 lines and 12 cars | Median | Slowest |\n|---|--:|--:|\n",
        YARDS);
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        char *request = string_printf(
            "new yard --lines 5 --cars 12 --links %d --par 3 --seed 1 --count %d", links[i], YARDS);
        bench_make("large", request);
        free(request);
        double seconds[YARDS];
        for (int yard = 0; yard < YARDS; yard++)
            seconds[yard] = explorer_time_start(label_printf("large:%d", yard + 1).text);
        printf("| %d exchange lines |", links[i]);
        bench_print_seconds(bench_quantile(seconds, YARDS, 0.5));
        bench_print_seconds(bench_quantile(seconds, YARDS, 1));
        puts("");
    }
}

/* The games of past dailies are never read, so only their lines in the logs are made. */
static void win_every_daily(Store *store)
{
    Random random = {1};
    for (int day = date_today() - DAYS; day < date_today(); day++)
        for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));) {
            const uint64_t fingerprint = hash_string((uint64_t)day, group->title);
            rounds_note_daily(&store->rounds, group->name, day, fingerprint);
            records_note(&store->records, fingerprint, 6 + random_below(&random, 3), false);
            records_note_par(&store->records, fingerprint, 6);
        }
}

static void win_own_puzzles(Store *store)
{
    for (size_t i = 0; i < store->own.count; i++) {
        records_note(&store->records, store->own.all[i].fingerprint, 5, false);
        records_note_par(&store->records, store->own.all[i].fingerprint, 5);
    }
}

static double paste_own_puzzles(void)
{
    bench_make("own", label_printf("new yard --seed 1 --count %d", OWN_PUZZLES).text);
    char *paste = string_printf("\033[200~%s\033[201~", sandbox_read("own"));
    explorer_launch("twins", 80, 24);
    const double seconds = explorer_time_keys(paste, "paste:1");
    terminal_close(&explorer);
    free(paste);
    return seconds;
}

static void time_old_state(void)
{
    puts("\n| After ten years of dailies, with 10,000 own puzzles | Time |\n|---|--:|");
    explorer_print_row("Pasting those puzzles", paste_own_puzzles());
    Store store;
    store_init(&store, true);
    bench_require(store.own.count > OWN_PUZZLES - OWN_PUZZLES / 100, "the pasted puzzles");
    win_every_daily(&store);
    win_own_puzzles(&store);
    store_save(&store, nullptr);
    store_free(&store);
    explorer_print_row("First screen", explorer_time_start("twins"));
    explorer_print_row("First screen, 100,000 yards", explorer_time_start("yards"));
    explorer_print_row("Home screen", time_step("twins", "", "o", "3,652-day streak"));
    explorer_print_row("Own puzzles", time_step("twins", "o\033OF", "\r", "rainyard  Your"));
    explorer_print_row("A letter of a filter", time_step("twins", "/paste 99", "9", "/paste 999"));
    explorer_print_row("One that gets a suggestion", time_step("twins", "/pas", "e", "Did you"));
    explorer_print_row("Calendar", time_step("twins", ":calendar", "\r", "rainyard  Calendar"));
    explorer_print_row("Today's Inglenook, from the shell", explorer_time_start("daily-inglenook"));
}

static double time_making(SeriesPuzzle wanted)
{
    Error error;
    const double start = clock_now();
    Puzzle *puzzle =
        series_make(wanted, &(Budget){.memory_limit = budget_default_memory()}, &error);
    const double seconds = clock_now() - start;
    bench_require(puzzle != nullptr, "a daily");
    puzzle_free(puzzle);
    return seconds;
}

/* Finds the day that takes longest to make, and starts the program on that. */
static void time_dailies(void)
{
    const int first = date_number((Date){2027, 1, 1});
    puts("\n| Dailies of 2027 | Making, median | Slowest | Its first screen |\n|---|--:|--:|--:|");
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));) {
        enum { YEAR = 365 };
        double seconds[YEAR];
        int slowest = 0;
        for (int i = 0; i < YEAR; i++) {
            seconds[i] = time_making((SeriesPuzzle){.group = group, .day = first + i});
            slowest = seconds[i] > seconds[slowest] ? i : slowest;
        }
        printf("| %s |", group->title);
        bench_print_seconds(bench_quantile(seconds, YEAR, 0.5));
        bench_print_seconds(bench_quantile(seconds, YEAR, 1));
        bench_print_seconds(explorer_time_start(series_daily_name(group, first + slowest).text));
        puts("");
    }
}

BENCHMARK(home)
{
    time_files();
    time_yards();
    time_dailies();
    time_old_state();
    terminal_close(&explorer);
}
