/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every search against the oracles. */
#include "base/memory.h"
#include "game/solution.h"
#include "kinds/kinds.h"
#include "kinds/weather/random_schedule.h"
#include "kinds/yard/generator.h"
#include "puzzle/solver.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

/* The others are in searches.c, on puzzles that are small enough for them. */
static bool is_tested_here(const PuzzleKind *kind, Algorithm algorithm)
{
    return algorithm == ALGORITHM_BEST || algorithm == ALGORITHM_BFS ||
           algorithm == kind->space->textbook;
}

/* `par` is -1 if there is no plan. */
static void check_every_search(const Puzzle *puzzle, int par)
{
    ck_assert_int_eq(puzzle->kind->solver->solve_quickly(puzzle, AMPLE).outcome,
                     par < 0 ? OUTCOME_LOST : OUTCOME_WINS);
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        if (!is_tested_here(puzzle->kind, algorithm))
            continue;
        Solution solution = solution_find(puzzle, puzzle->start, algorithm, true, AMPLE);
        ck_assert_int_eq(solution.verdict.outcome, par < 0 ? OUTCOME_LOST : OUTCOME_WINS);
        if (par >= 0)
            ck_assert_int_eq(replay(puzzle, puzzle->start, &solution.plan), solution.verdict.cost);
        if (par >= 0 && algorithm != ALGORITHM_DFS)
            ck_assert_int_eq(solution.verdict.cost, par);
        solution_free(&solution);
    }
}

TEST(weather_searches_match_the_oracle)
{
    Random random = {3};
    int impossible = 0;
    for (int round = 0; round < 400; round++) {
        const Weather *weather = any_weather(&random, 24);
        const OracleWeather truth = oracle_weather(weather, ORACLE_EVE);
        check_every_search(&weather->puzzle, truth.par);
        Solution best =
            solution_find(&weather->puzzle, weather->puzzle.start, ALGORITHM_BEST, true, AMPLE);
        ck_assert_int_eq(best.verdict.lost_by, truth.par < 0 ? truth.last_day + 1 : 0);
        solution_free(&best);
        impossible += truth.par < 0;
    }
    ck_assert(impossible > 50 && impossible < 350);
}

/* The quick search's tests for a dead stretch, and the table's blocks, need long schedules. */
TEST(long_schedules_agree_with_breadth_first_search)
{
    Random random = {4};
    int impossible = 0;
    for (int round = 0; round < 24; round++) {
        const int days = random_between(&random, 380, 800);
        Weather *weather = weather_random(days, 6 + round, &random, nullptr);
        const int day = random_between(&random, 300, days);
        weather->festivals[day] |= areas_random(14, &random);
        Solution truth = solution_find(keep(&weather->puzzle), weather->puzzle.start, ALGORITHM_BFS,
                                       true, AMPLE);
        impossible += truth.verdict.outcome == OUTCOME_LOST;
        check_every_search(&weather->puzzle,
                           truth.verdict.outcome == OUTCOME_WINS ? truth.verdict.cost : -1);
        solution_free(&truth);
    }
    ck_assert(impossible > 2 && impossible < 22);
}

TEST(yard_searches_match_the_oracle)
{
    Random random = {5};
    int impossible = 0;
    for (int round = 0; round < 600; round++) {
        const Yard *yard = any_yard(&random, round % 3 ? 4 : 5, round % 5 ? 5 : 12, 5);
        const int par = oracle_yard(yard, yard->puzzle.start);
        check_every_search(&yard->puzzle, par);
        impossible += par < 0;
    }
    ck_assert(impossible > 50 && impossible < 400);
}

TEST(yards_at_the_limits_agree_with_bidirectional_search)
{
    Random random = {6};
    for (int round = 0; round < 60; round++) {
        const YardSize size = {YARD_LINES_MAX, 4 + round % 8, YARD_CARS_MAX,
                               round % 2 ? YARD_CARS_MAX : 4};
        Yard *yard = yard_random(size, &random);
        yard_wander(yard, 6, &random);
        const Puzzle *puzzle = keep(&yard->puzzle);
        Solution truth = solution_find(puzzle, puzzle->start, ALGORITHM_BIDIRECTIONAL, true, AMPLE);
        Solution best = solution_find(puzzle, puzzle->start, ALGORITHM_BEST, true, AMPLE);
        ck_assert_int_eq(replay(puzzle, puzzle->start, &best.plan), truth.verdict.cost);
        solution_free(&truth);
        solution_free(&best);
    }
}

/* What a solver remembers from one question bounds the next, so the order of questions matters. */
TEST(a_wandering_player_gets_exact_answers)
{
    Random random = {7};
    for (int round = 0; round < 40; round++) {
        const Yard *yard = any_yard(&random, 4, 7, 4);
        Solver *solver = yard_kind.solver->create(&yard->puzzle);
        Position here = yard->puzzle.start;
        for (int turn = 0; turn < 4; turn++) {
            Step steps[STEPS_MAX];
            const int count = yard_steps(&yard->puzzle, here, steps);
            for (int i = 0; i < count; i++) {
                Plan plan = {};
                const Verdict verdict =
                    puzzle_plan(&yard->puzzle, solver, steps[i].position, AMPLE, &plan);
                ck_assert_int_eq(yard_kind.solver->contest_answer(verdict),
                                 oracle_yard(yard, steps[i].position));
                if (verdict.outcome == OUTCOME_WINS)
                    ck_assert_int_eq(replay(&yard->puzzle, steps[i].position, &plan), verdict.cost);
                plan_free(&plan);
            }
            here = count > 0 ? steps[random_below(&random, count)].position : here;
        }
        yard_kind.solver->destroy(solver);
    }
}

TEST(ranking_all_moves_at_once_matches_the_oracle)
{
    Random random = {8};
    int ranked = 0;
    for (int round = 0; round < 120; round++) {
        const Yard *yard = any_yard(&random, 4 + round % 2, 2 + round % 6, 4);
        const bool possible = oracle_yard(yard, yard->puzzle.start) >= 0;
        Solver *solver = yard_kind.solver->create(&yard->puzzle);
        Verdict verdicts[STEPS_MAX] = {};
        Step steps[STEPS_MAX];
        evaluate_moves(&yard->puzzle, solver, yard->puzzle.start, AMPLE, verdicts);
        const int count = yard_steps(&yard->puzzle, yard->puzzle.start, steps);
        for (int i = 0; i < count && possible; i++, ranked++) {
            ck_assert_int_eq(verdicts[i].outcome, OUTCOME_WINS);
            ck_assert_int_eq(verdicts[i].cost, oracle_yard(yard, steps[i].position));
        }
        yard_kind.solver->destroy(solver);
    }
    ck_assert_int_gt(ranked, 200);
}

static const char reversal[] = "4 3\n0E 1W\n1E 2W\n1E 3W\nabcdefg\n-\n-\n-\ngfedcba\n-\n-\n-\n";

TEST(a_textbook_search_that_outgrows_its_memory_proves_a_bound)
{
    const Puzzle *puzzle = puzzle_from(reversal);
    const int par = oracle_yard(yard_of(puzzle), puzzle->start);
    for (Algorithm algorithm = ALGORITHM_BEST + 1; algorithm < ALGORITHM_COUNT; algorithm++)
        for (size_t limit = 1; limit < 300000 && is_tested_here(&yard_kind, algorithm);
             limit *= 4) {
            Budget budget = {.memory_limit = limit};
            const Solution solution =
                solution_find(puzzle, puzzle->start, algorithm, true, &budget);
            ck_assert_int_eq(solution.verdict.outcome, OUTCOME_UNPROVED);
            ck_assert_int_le(solution.verdict.cost, par);
            ck_assert_int_ge(solution.verdict.cost, limit > 100000 ? 4 : 0);
            ck_assert(budget.memory_peak <= limit && budget.memory_used == 0);
        }
}

TEST(an_impossible_yard_needs_no_search)
{
    Budget budget = {.memory_limit = 0};
    const Puzzle *ring = puzzle_from("2 2\n0E 1W\n1E 0W\nabcdefghijkl\n-\nbacdefghijkl\n-\n");
    ck_assert_int_eq(yard_kind.solver->solve_quickly(ring, &budget).outcome, OUTCOME_LOST);
    ck_assert_uint_eq(budget.states, 0);
}

TEST(a_cancelled_search_gives_no_verdict)
{
    Budget budget = {.memory_limit = budget_default_memory(), .cancelled = true};
    ck_assert_int_eq(yard_kind.solver->solve_quickly(puzzle_from(reversal), &budget).outcome,
                     OUTCOME_UNKNOWN);
    ck_assert_uint_eq(budget.memory_used, 0);
}

/* These change whenever a search does. If that was meant, run `make bench` and update them. */
TEST(node_count_signature)
{
    Random random = {8};
    Weather *year = weather_random(WEATHER_CONTEST_DAYS, 10, &random, nullptr);
    for (int day = 340; day < 347; day++)
        year->festivals[day] |= 1;
    const Puzzle *puzzles[] = {keep(&year->puzzle), puzzle_from(reversal)};
    Text signature = {};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
            if (is_tested_here(puzzles[i]->kind, algorithm)) {
                Solution solution =
                    solution_find(puzzles[i], puzzles[i]->start, algorithm, false, AMPLE);
                text_printf(&signature, "%s %s; ", algorithm_names[algorithm],
                            label_count(solution.counts.stored).text);
                solution_free(&solution);
            }
    ck_assert_str_eq(text_string(&signature), "best 667; dfs 50,023; bfs 50,023; "
                                              "best 11,440; bfs 604,795; bidirectional 89,979; ");
    text_free(&signature);
}
