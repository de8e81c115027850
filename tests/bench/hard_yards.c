/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Yards at the program's limits, and yards with rooms. */
#include <stdio.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "kinds/yard/generator.h"
#include "kinds/yard/groups.h"
#include "puzzle/format.h"
#include "puzzle/solver.h"
#include "support/sandbox.h"

#define TWELVE "abcdefghijkl\n"
#define REVERSED "lkjihgfedcba\n"
#define SIDINGS "4 3\n0E 1W\n0E 2W\n0E 3W\n"

static void print_row(const char *title, const char *path)
{
    const Cost cost = bench_time("solve --moves %s", path);
    printf("| %s |", title);
    bench_print_seconds(cost.seconds);
    printf(" %s |\n", label_bytes(cost.bytes).text);
}

static void print_row_of(const char *title, const char *input)
{
    sandbox_write("input", input);
    print_row(title, "input");
}

static Yard *shuffled_yard(int links, Random *random)
{
    for (;;) {
        const YardSize size = {YARD_LINES_MAX, links, YARD_CARS_MAX, YARD_CARS_MAX};
        Yard *yard = yard_random(size, random);
        Group groups[YARD_LINES_MAX];
        if (yard_groups(yard, groups) == 1 && groups[0].shape == SHAPE_FORKED) {
            yard_wander(yard, 1000, random);
            return yard;
        }
        puzzle_free(&yard->puzzle);
    }
}

static int best_within(const Puzzle *puzzle, double seconds)
{
    Budget budget = {.memory_limit = budget_default_memory(), .deadline = clock_now() + seconds};
    const Verdict verdict = puzzle->kind->solver->solve_quickly(puzzle, &budget);
    return verdict.outcome == OUTCOME_WINS ? verdict.cost : verdict.at_most;
}

BENCHMARK(hard_yards)
{
    enum { YARDS = 24, LIMITS = 3 };
    static const double limits[LIMITS] = {0.02, 0.3, 1000};
    int moves[LIMITS] = {};
    Random random = {1};
    Text file = {};
    for (int i = 0; i < YARDS; i++) {
        Puzzle *puzzle = &shuffled_yard(4 + i % 4, &random)->puzzle;
        for (int limit = 0; limit < LIMITS; limit++)
            moves[limit] += best_within(puzzle, limits[limit]);
        puzzle->kind->format->write(puzzle, &file);
        puzzle_free(puzzle);
    }
    puts("| Input | Time | Memory |\n|---|--:|--:|");
    print_row_of("24 shuffled yards of 5 lines and 12 cars", text_string(&file));
    print_row_of("Twelve cars reversed, with four sidings",
                 "5 4\n0E 1W\n0E 2W\n0E 3W\n0E 4W\n" TWELVE "-\n-\n-\n-\n" REVERSED "-\n-\n-\n-\n");
    print_row_of("Twelve cars reversed, behind a through line",
                 "4 3\n0E 1W\n1E 2W\n1E 3W\n" TWELVE "-\n-\n-\n" REVERSED "-\n-\n-\n");
    text_free(&file);

    puts("\n| Time for each shuffled yard | Plans are longer than par by |\n|--:|--:|");
    for (int limit = 0; limit < LIMITS - 1; limit++) {
        printf("|");
        bench_print_seconds(limits[limit]);
        printf(" %.1f%% |\n", 100.0 * moves[limit] / moves[LIMITS - 1] - 100);
    }
}

/* Adds a start for each order of the cars from `fixed` on. */
static void add_starts(Text *file, const char *cars, size_t fixed)
{
    if (!cars[fixed])
        text_printf(file, SIDINGS "-/3\n%.5s/5\n%s/3\n-/3\n-\nabcde\nfgh\n-\n", cars, cars + 5);
    for (size_t i = fixed; cars[i]; i++) {
        Label order = label_printf("%s", cars);
        order.text[i] = cars[fixed];
        order.text[fixed] = cars[i];
        add_starts(file, order.text, fixed + 1);
    }
}

BENCHMARK(rooms)
{
    Text file = {};
    add_starts(&file, "abcdefgh", 0);
    sandbox_write("starts", text_string(&file));
    text_free(&file);
    bench_make("deal", "new yard --layout inglenook --seed 1 --level hard");
    bench_make("larger", "new yard --layout 6-4-4/4 --cars 10 --seed 1 --level hard");

    puts("| Work | Time |\n|---|--:|");
    const struct {
        const char *title;
        Cost cost;
    } rows[] = {
        {"All 40,320 starts of Inglenook Sidings", bench_time("solve starts")},
        {"The census of that yard", bench_time("census starts:1")},
        {"One Inglenook: par, a hint and the evaluation",
         bench_time_commands("deal", "hint\nevaluate all\n")},
        {"A 6-4-4/4 with ten cars", bench_time("solve --moves larger")},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        printf("| %s |", rows[i].title);
        bench_print_seconds(rows[i].cost.seconds);
        puts("");
    }
}
