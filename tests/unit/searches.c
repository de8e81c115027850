/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The textbook searches and their heuristics, against the oracles. */
#include "game/solution.h"
#include "search/strategies.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

static SearchProblem problem_of(const Puzzle *puzzle, Algorithm algorithm, bool no_visited_set)
{
    return (SearchProblem){strategy_of(algorithm), puzzle->kind->space, puzzle, puzzle->start,
                           no_visited_set};
}

static Solution run(SearchProblem problem, Budget *budget)
{
    Search *search = search_new(problem, budget, nullptr);
    search_run(search, UINT64_MAX);
    const Solution solution = solution_of_search(search);
    search_free(search);
    ck_assert_uint_eq(budget->memory_used, 0);
    return solution;
}

static bool finds_least_cost(Algorithm algorithm, const Space *space)
{
    return algorithm != ALGORITHM_DFS && algorithm != ALGORITHM_GREEDY &&
           (algorithm != ALGORITHM_IDDFS || !space->has_free_moves);
}

/* `par` is -1 if there is no plan. */
static void check_all(const Puzzle *puzzle, int par, bool no_visited_set)
{
    const Space *space = puzzle->kind->space;
    for (Algorithm algorithm = ALGORITHM_DFS; algorithm < ALGORITHM_COUNT; algorithm++) {
        Error error;
        const bool may_circle = !strategy_of(algorithm)->fewest_moves && !space->has_free_moves;
        if (!search_choice_check((SearchChoice){algorithm, no_visited_set}, space, puzzle,
                                 &error) ||
            (no_visited_set && may_circle))
            continue;
        Solution solution = run(problem_of(puzzle, algorithm, no_visited_set), AMPLE);
        ck_assert_msg(solution.verdict.outcome == (par < 0 ? OUTCOME_LOST : OUTCOME_WINS), "%s",
                      algorithm_names[algorithm]);
        if (par >= 0) {
            ck_assert_int_eq(replay(puzzle, puzzle->start, &solution.plan), solution.verdict.cost);
            ck_assert_msg(solution.verdict.cost == par || !finds_least_cost(algorithm, space), "%s",
                          algorithm_names[algorithm]);
            ck_assert(solution.is_unproved_plan == may_circle);
        }
        solution_free(&solution);
    }
}

TEST(every_search_matches_the_weather_oracle)
{
    Random random = {21};
    int impossible = 0;
    for (int round = 0; round < 80; round++) {
        const Weather *weather = any_weather(&random, 20);
        const int par = oracle_weather(weather, ORACLE_EVE).par;
        check_all(&weather->puzzle, par, false);
        if (weather->days <= 8)
            check_all(&weather->puzzle, par, true);
        impossible += par < 0;
    }
    ck_assert(impossible > 10 && impossible < 70);
}

static const Yard *some_yard(Random *random, int round)
{
    return round % 2 ? any_yard_with_rooms(random, 4) : any_yard(random, 4, 4, 4);
}

TEST(every_search_matches_the_yard_oracle)
{
    Random random = {22};
    int impossible = 0;
    for (int round = 0; round < 240; round++) {
        const Yard *yard = some_yard(&random, round);
        const int par = oracle_yard(yard, yard->puzzle.start);
        check_all(&yard->puzzle, par, false);
        if (par >= 0 && par <= 4)
            check_all(&yard->puzzle, par, true);
        impossible += par < 0;
    }
    ck_assert(impossible > 20 && impossible < 200);
}

static bool take_any_step(const Puzzle *puzzle, Position *position, Random *random)
{
    Step steps[STEPS_MAX];
    const int count = puzzle_legal_steps(puzzle, *position, steps);
    if (count > 0)
        *position = steps[random_below(random, count)].position;
    return count > 0;
}

/* Consistent too: so A* never has to expand a state twice. */
static void check_estimate(const Puzzle *puzzle, Position position, int truth, int *exact)
{
    const Space *space = puzzle->kind->space;
    const int estimate = space->estimate(puzzle, position);
    ck_assert(truth < 0 || estimate <= truth);
    *exact += estimate == truth && truth > 1;
    Step steps[STEPS_MAX];
    const int count = puzzle_legal_steps(puzzle, position, steps);
    for (int i = 0; i < count; i++)
        ck_assert_int_le(estimate, steps[i].cost + space->estimate(puzzle, steps[i].position));
}

TEST(the_yard_heuristic_never_overestimates)
{
    Random random = {23};
    int exact = 0;
    for (int round = 0; round < 300; round++) {
        const Yard *yard = some_yard(&random, round);
        Position position = yard->puzzle.start;
        for (int turn = 0; turn < 4 && take_any_step(&yard->puzzle, &position, &random); turn++)
            check_estimate(&yard->puzzle, position, oracle_yard(yard, position), &exact);
    }
    ck_assert_int_gt(exact, 20);
}

TEST(the_weather_heuristic_never_overestimates)
{
    Random random = {24};
    int exact = 0;
    for (int round = 0; round < 60; round++) {
        const Weather *weather = round < 26 ? weather_of(keep(&weather_new(round + 1)->puzzle))
                                            : any_weather(&random, 26);
        Position position = weather->puzzle.start;
        OracleSky sky = ORACLE_EVE;
        while (oracle_rain(weather, &sky, sky_cloud(position))) {
            Solution truth = solution_find(&weather->puzzle, position, ALGORITHM_BEST, true, AMPLE);
            if (sky.day == 1 + round % 5)
                ck_assert_int_eq(oracle_weather(weather, sky).par,
                                 truth.verdict.outcome == OUTCOME_WINS ? truth.verdict.cost : -1);
            check_estimate(&weather->puzzle, position,
                           truth.verdict.outcome == OUTCOME_WINS ? truth.verdict.cost : -1, &exact);
            solution_free(&truth);
            if (!take_any_step(&weather->puzzle, &position, &random))
                break;
        }
    }
    ck_assert_int_gt(exact, 10);
}

static void check_words(const Puzzle *puzzle, int estimate, const char *words)
{
    Text text = {};
    puzzle->kind->space->explain_estimate(puzzle, puzzle->start, &text);
    ck_assert_int_eq(puzzle->kind->space->estimate(puzzle, puzzle->start), estimate);
    ck_assert_str_eq(text_string(&text), words);
    text_free(&text);
}

TEST(a_heuristic_explains_its_number)
{
    check_words(puzzle_from("3 2\n0E 1W\n0E 2W\nabc\n-\n-\n-\ncba\n-\n"), 3,
                "It lacks the couplings cb ba and a train on line 1; each takes a move.");
    check_words(puzzle_from("2 1\n0E 1E\nabc\n-\n-\ncba\n"), 1, "It lacks a train on line 1.");
    check_words(puzzle_from("3 2\n0E 1W\n0E 2W\nabc\n-\n-\nc*a\n*\n*\n"), 1,
                "It lacks no coupling, but is not yet the goal.");
    check_words(keep(&weather_new(13)->puzzle), 7,
                "4 corners must have rain by day 7; then 1 round of all four, at 3 moves a round.");
}

static const char reversal[] = "4 3\n0E 1W\n1E 2W\n1E 3W\nabcdefg\n-\n-\n-\ngfedcba\n-\n-\n-\n";

TEST(every_search_stops_at_each_limit)
{
    const Puzzle *puzzle = puzzle_from(reversal);
    const int par = solution_find(puzzle, puzzle->start, ALGORITHM_BEST, false, AMPLE).verdict.cost;
    for (Algorithm algorithm = ALGORITHM_DFS; algorithm < ALGORITHM_COUNT; algorithm++) {
        for (size_t limit = 1; limit < 40000; limit += limit / 3 + 1) {
            Budget small = {.memory_limit = limit};
            const Verdict verdict = run(problem_of(puzzle, algorithm, false), &small).verdict;
            ck_assert_msg(verdict.outcome == OUTCOME_UNPROVED, "%s in %zu",
                          algorithm_names[algorithm], limit);
            ck_assert(small.limit_hit == LIMIT_MEMORY && verdict.cost <= par);
        }
        Budget late = {.memory_limit = 1 << 24, .deadline = 1e-9};
        ck_assert_int_eq(run(problem_of(puzzle, algorithm, false), &late).verdict.outcome,
                         OUTCOME_UNPROVED);
        ck_assert_int_eq(late.limit_hit, LIMIT_TIME);
        Budget cancelled = {.memory_limit = 1 << 24, .cancelled = true};
        ck_assert_int_eq(run(problem_of(puzzle, algorithm, false), &cancelled).verdict.outcome,
                         OUTCOME_UNKNOWN);
    }
}

TEST(with_no_visited_set_depth_first_search_circles_and_deepening_stays_small)
{
    const Puzzle *puzzle = puzzle_from("3 2\n0E 1W\n0E 2W\nabcd\n-\n-\ndcba\n-\n-\n");
    Budget budget = {.memory_limit = 1 << 20};
    ck_assert_int_eq(run(problem_of(puzzle, ALGORITHM_DFS, true), &budget).verdict.outcome,
                     OUTCOME_UNPROVED);
    Solution deepening =
        run(problem_of(puzzle, ALGORITHM_IDDFS, true), &(Budget){.memory_limit = 4096});
    ck_assert_int_eq(deepening.verdict.outcome, OUTCOME_WINS);
    ck_assert_uint_gt(deepening.counts.stored, 1000);
    solution_free(&deepening);
}

TEST(a_search_with_no_meaning_is_refused_with_the_reason)
{
    Error error;
    const Puzzle *weather = keep(&weather_new(5)->puzzle);
    ck_assert(!algorithm_check(ALGORITHM_BIDIRECTIONAL, weather->kind->space, weather, &error));
    assert_contains(error.message, "no move here can be undone");
    const Puzzle *open = puzzle_from("3 2\n0E 1W\n0E 2W\nabcdefghijkl\n-\n-\n*\nl*\n*\n");
    ck_assert(!algorithm_check(ALGORITHM_BIDIRECTIONAL, open->kind->space, open, &error));
    assert_contains(error.message, "over 65,536 positions meet it");
    ck_assert_int_eq(algorithm_textbook(open->kind->space, open), ALGORITHM_BFS);
}
