/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The measures of a yard's difficulty, and the daily and endless yards that they choose. */
#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/difficulty.h"
#include "kinds/yard/progress.h"
#include "kinds/yard/rooms/solver.h"
#include "kinds/yard/series.h"
#include "puzzle/format.h"
#include "unit/fixtures.h"

enum { A_MONDAY = 20878 }; /* 2027-03-01 */

static int par_of(const Puzzle *puzzle)
{
    const Verdict verdict = puzzle->kind->solver->solve_quickly(puzzle, AMPLE);
    ck_assert_int_eq(verdict.outcome, OUTCOME_WINS);
    return verdict.cost;
}

static YardDifficulty difficulty_of(const Puzzle *puzzle)
{
    Solver *solver = rooms_solving.create(puzzle);
    const YardDifficulty difficulty =
        yard_difficulty(yard_of(puzzle), puzzle->start, solver, AMPLE);
    rooms_solving.destroy(solver);
    return difficulty;
}

static int lacking(const Yard *yard, Position position)
{
    Train pairs[YARD_CARS_MAX];
    return yard_lacking_couplings(yard, position, pairs);
}

/* Plays every run of `moves` moves. `line` measures the moves so far, and `run` counts those since
 * the last progress. */
static void try_every_line(const Yard *yard, Position position, int moves, int run,
                           YardDifficulty line, YardDifficulty *best)
{
    if (moves == 0 && yard_is_goal(&yard->puzzle, position))
        *best = (YardDifficulty){best->plans + 1, min_int(best->sacrifices, line.sacrifices),
                                 min_int(best->foresight, line.foresight)};
    if (lacking(yard, position) > moves || moves == 0)
        return;
    Step steps[STEPS_MAX];
    int left[STEPS_MAX];
    int fewest = YARD_CARS_MAX;
    const int count = yard_steps(&yard->puzzle, position, steps);
    for (int i = 0; i < count; i++) {
        left[i] = lacking(yard, steps[i].position);
        fewest = min_int(fewest, left[i]);
    }
    for (int i = 0; i < count; i++)
        try_every_line(yard, steps[i].position, moves - 1,
                       left[i] < lacking(yard, position) ? 0 : run + 1,
                       (YardDifficulty){0, line.sacrifices + (left[i] > fewest),
                                        max_int(line.foresight, run + 1)},
                       best);
}

LOOP_TEST(difficulty_is_what_trying_every_line_gives, 2)
{
    Random random = {31};
    for (int round = 0; round < 15; round++) {
        Error error;
        const Puzzle *puzzle = keep(yard_series[_i].endless(1 + round % 3, &random, AMPLE, &error));
        YardDifficulty truth = {0, 99, 99};
        try_every_line(yard_of(puzzle), puzzle->start, par_of(puzzle), 0, (YardDifficulty){},
                       &truth);
        const YardDifficulty difficulty = difficulty_of(puzzle);
        ck_assert_uint_eq(difficulty.plans, truth.plans);
        ck_assert_int_eq(difficulty.sacrifices, truth.sacrifices);
        ck_assert_int_eq(difficulty.foresight, truth.foresight);
    }
}

static const Puzzle *daily(int series, int day)
{
    Error error;
    return keep(yard_series[series].daily(day, AMPLE, &error));
}

LOOP_TEST(a_week_of_yards_goes_from_easy_to_hard_with_none_trivial_or_blind, 2)
{
    for (int monday = -10; monday < A_MONDAY; monday += 7 * 1500) {
        int pars[7];
        for (int i = 0; i < 7; i++) {
            const Puzzle *puzzle = daily(_i, monday + i);
            ck_assert(yard_series[_i].includes(puzzle) && !yard_series[!_i].includes(puzzle));
            pars[i] = par_of(puzzle);
            ck_assert(i == 0 || pars[i] >= pars[i - 1]);
            const YardDifficulty difficulty = difficulty_of(puzzle);
            ck_assert_int_ge(difficulty.sacrifices, i < 4 ? 1 : 2);
            ck_assert_int_le(difficulty.foresight, i == 0 ? 3 : 6);
            ck_assert_uint_le(difficulty.plans, 4);
        }
        ck_assert_int_ge(pars[6], 2 * pars[0]);
    }
}

/* Players compare their results by date, so these must never change. */
LOOP_TEST(a_date_gives_the_same_yard_for_ever, 2)
{
    static const struct {
        int day;
        uint64_t fingerprints[2];
    } pins[] = {
        {-1, {UINT64_C(15398425702964199021), UINT64_C(12931573404165554666)}},
        {A_MONDAY, {UINT64_C(9376372291394914834), UINT64_C(11102118098282687634)}},
        {A_MONDAY + 1, {UINT64_C(16463292725430120500), UINT64_C(172778995423307260)}},
        {A_MONDAY + 2, {UINT64_C(3017226966009652849), UINT64_C(2380659683871008170)}},
        {A_MONDAY + 3, {UINT64_C(3824844643796888380), UINT64_C(8065137779775749275)}},
        {A_MONDAY + 4, {UINT64_C(8500770303232060686), UINT64_C(5630390960938871404)}},
        {A_MONDAY + 5, {UINT64_C(9669762295586555371), UINT64_C(16472160932146647323)}},
        {A_MONDAY + 6, {UINT64_C(15155962080039062091), UINT64_C(8838853684807119594)}},
        {47482, {UINT64_C(17176872346412352072), UINT64_C(10305895633721024044)}},
    };
    for (size_t i = 0; i < COUNT_OF(pins); i++)
        ck_assert_uint_eq(puzzle_fingerprint(daily(_i, pins[i].day)), pins[i].fingerprints[_i]);
}

LOOP_TEST(each_level_of_endless_play_asks_for_more_than_the_one_before_last, 2)
{
    Random random = {32};
    int demands[32] = {};
    for (int level = 1; level <= yard_series[_i].levels; level++) {
        Error error;
        const Puzzle *puzzle = keep(yard_series[_i].endless(level, &random, AMPLE, &error));
        demands[level] = 2 * par_of(puzzle) + position_cars(puzzle->start).length +
                         difficulty_of(puzzle).sacrifices;
        ck_assert_int_gt(demands[level], demands[max_int(0, level - 2)]);
    }
}

LOOP_TEST(composing_a_yard_can_be_cancelled, 2)
{
    Error error;
    Budget budget = {.memory_limit = budget_default_memory(), .cancelled = true};
    ck_assert_ptr_null(yard_series[_i].daily(A_MONDAY, &budget, &error));
}
