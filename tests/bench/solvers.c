/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The default solver against the textbook searches. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bench/bench.h"
#include "kinds/weather/random_schedule.h"
#include "kinds/yard/generator.h"
#include "puzzle/format.h"
#include "support/sandbox.h"

static void keep(Text *file, Puzzle *puzzle)
{
    puzzle->kind->format->write(puzzle, file);
    puzzle_free(puzzle);
}

static void write_file(const char *path, Text *file)
{
    sandbox_write(path, text_string(file));
    text_free(file);
}

/* Every other year is made impossible, late, by a week of festivals in one corner. */
static void make_years(Random *random)
{
    Text file = {};
    for (int i = 0; i < 1000; i++) {
        const int percent = random_below(random, 30);
        Weather *weather = weather_random(WEATHER_CONTEST_DAYS, percent, random, nullptr);
        const int last = random_between(random, 300, WEATHER_CONTEST_DAYS);
        for (int day = last - DRY_DAYS_MAX; day <= last && i % 2; day++)
            weather->festivals[day] |= 1U << corner_areas[i / 2 % CORNERS];
        keep(&file, &weather->puzzle);
    }
    write_file("years", &file);
}

static void make_yards(const char *path, int count, int most_links, int moves, Random *random)
{
    Text file = {};
    for (int i = 0; i < count; i++) {
        const YardSize size = {YARD_CONTEST_LINES, 3 + i % (most_links - 2), YARD_CONTEST_CARS,
                               YARD_CONTEST_CARS};
        Yard *yard = yard_random(size, random);
        yard_wander(yard, moves, random);
        keep(&file, &yard->puzzle);
    }
    write_file(path, &file);
}

static void race(const char *title, const char *path, const char *textbook)
{
    const Cost best = bench_time("solve %s", path);
    char *answers = memory_string(sandbox_read("output"));
    const Cost slow = bench_time("solve --memory 8G --algorithm %s %s", textbook, path);
    bench_require(strcmp(answers, sandbox_read("output")) == 0, "the answers agree");
    free(answers);
    printf("| %s |", title);
    bench_print_seconds(best.seconds);
    printf(" %s | `%s` |", label_bytes(best.bytes).text, textbook);
    bench_print_seconds(slow.seconds);
    printf(" %s | %.0f× |\n", label_bytes(slow.bytes).text, slow.seconds / best.seconds);
}

BENCHMARK(solvers)
{
    Random random = {1};
    make_years(&random);
    make_yards("near", 440, yard_links_possible(YARD_CONTEST_LINES), YARD_CONTEST_PAR, &random);
    make_yards("deep", 60, 8, 500, &random);
    sandbox_write("reversal",
                  "4 3\n0E 1W\n1E 2W\n1E 3W\nabcdefghij\n-\n-\n-\njihgfedcba\n-\n-\n-\n");
    puts("| Input | `best` | Memory | Textbook | Time | Memory | Ratio |\n"
         "|---|--:|--:|---|--:|--:|--:|");
    race("1,000 years", "years", "dfs");
    race("440 near yards", "near", "bidirectional");
    race("60 deep yards", "deep", "bidirectional");
    race("One reversal", "reversal", "bidirectional");
    bench_evaluation();
}
