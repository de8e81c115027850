/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each method of the solver for plain yards by itself, against the oracle. In the whole solver, the
 * first would answer all yards that are small enough for that. */
#include <limits.h>

#include "base/clock.h"
#include "game/solution.h"
#include "jobs/parallel.h"
#include "kinds/yard/generator.h"
#include "kinds/yard/solver/beams.h"
#include "kinds/yard/solver/bidirectional.h"
#include "kinds/yard/solver/deepening.h"
#include "kinds/yard/solver/perimeter.h"
#include "kinds/yard/solver/sorting.h"
#include "kinds/yard/solving.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

/* A connected yard that can be won, and is not won yet. */
typedef struct {
    const Yard *yard;
    Group group;
    int par;
    Query query;
    Couplers couplers;
    Tokens tokens;
} Sample;

static void sample_init(Sample *sample, const Yard *yard, int par)
{
    Group groups[YARD_LINES_MAX];
    yard_groups(yard, groups);
    *sample = (Sample){.yard = yard, .group = groups[0], .par = par};
    const Symmetry symmetry = symmetry_none(&sample->group);
    couplers_init(&sample->couplers, &sample->group, &symmetry, yard->goal);
    tokens_init(&sample->tokens, &sample->couplers, TOKENS_OF_DEAD_ENDS, yard->puzzle.start,
                yard->goal);
    sample->query = (Query){.group = &sample->group,
                            .start = yard->puzzle.start,
                            .goal = yard->goal,
                            .bounds = {max_int(1, sample->tokens.lacking), YARD_WAY_MAX}};
}

static Position on_one_line(Position position, int line)
{
    Parking parking = {};
    parking_set(&parking, west_end(line), position_cars(position));
    return parking_pack(&parking);
}

/* Few links make dead ends, and a start or goal on one line makes twins. */
static const Yard *draw_yard(Random *random, int cars)
{
    for (;;) {
        const int lines = random_between(random, 2, YARD_LINES_MAX);
        const int links = lines - 1 + random_below(random, 2) * random_below(random, 4);
        Yard *yard = yard_random(
            (YardSize){lines, links, cars, random_between(random, 2, 2 * cars)}, random);
        yard_wander(yard, 60, random);
        Position *gathered = random_below(random, 2) ? &yard->goal : &yard->puzzle.start;
        if (random_below(random, 3))
            *gathered = on_one_line(*gathered, random_below(random, lines));
        Group groups[YARD_LINES_MAX];
        if (yard_groups(yard, groups) == 1 && yard->goal != yard->puzzle.start &&
            yard_is_possible(yard, yard->puzzle.start))
            return yard_of(keep(&yard->puzzle));
        puzzle_free(&yard->puzzle);
    }
}

static void draw_sample(Sample *sample, Random *random)
{
    const Yard *yard = draw_yard(random, random_between(random, 1, 5));
    sample_init(sample, yard, oracle_yard(yard, yard->puzzle.start));
}

static void check_way(const Yard *yard, const Way *way)
{
    ck_assert(way->positions[0] == yard->puzzle.start && way_end(way) == yard->goal);
    for (int i = 0; i < way->moves; i++) {
        Step steps[STEPS_MAX];
        int count = yard_steps(&yard->puzzle, way->positions[i], steps);
        while (count > 0 && steps[count - 1].position != way->positions[i + 1])
            count--;
        ck_assert_int_gt(count, 0);
    }
}

static void check_answer(const Sample *sample)
{
    ck_assert(query_is_answered(&sample->query));
    ck_assert_int_eq(sample->query.best.moves, sample->par);
    check_way(sample->yard, &sample->query.best);
}

TEST(sorting_finds_a_way_in_every_shape_of_group)
{
    Random random = {41};
    unsigned shapes = 0;
    for (int round = 0; round < 500; round++) {
        Sample sample;
        sample_init(&sample, draw_yard(&random, 1 + round % YARD_CARS_MAX), 0);
        const Way way = way_by_sorting(&sample.group, sample.query.start, sample.query.goal);
        check_way(sample.yard, &way);
        ck_assert_int_le(way.moves, 52);
        shapes |= 1U << sample.group.shape;
    }
    ck_assert_int_eq(count_bits(shapes), 3);
}

TEST(tokens_bound_par_and_deepening_finds_it)
{
    Random random = {42};
    for (int round = 0; round < 300; round++) {
        Sample sample;
        draw_sample(&sample, &random);
        const Parking start = parking_unpack(sample.query.start);
        ck_assert_int_le(sample.tokens.lacking, sample.par);
        ck_assert_int_eq(tokens_lacking(&sample.tokens, SIDE_GOAL, &start), sample.tokens.lacking);
        query_deepen(&sample.query, &sample.couplers, &sample.tokens, 3);
        ck_assert_int_le(sample.query.bounds.at_least, sample.par);
        query_deepen(&sample.query, &sample.couplers, &sample.tokens, INT_MAX / 2);
        check_answer(&sample);
    }
}

TEST(searches_that_share_a_perimeter_find_par)
{
    Random random = {47};
    int ruled_out = 0;
    for (int round = 0; round < 40; round++) {
        Sample sample;
        draw_sample(&sample, &random);
        Budget budget = {.memory_limit = SIZE_MAX};
        Perimeter *perimeter =
            perimeter_new(&sample.group, sample.yard->goal, 1 + round % 20, &budget);
        Position starts[STEPS_MAX];
        for (int i = group_neighbours(&sample.group, sample.query.start, starts) - 1; i >= 0; i--) {
            Yard *yard = (Yard *)keep(puzzle_copy(&sample.yard->puzzle));
            yard->puzzle.start = starts[i];
            if (starts[i] == yard->goal)
                continue;
            Sample next;
            sample_init(&next, yard, oracle_yard(yard, starts[i]));
            next.query.perimeter = perimeter;
            query_deepen(&next.query, &next.couplers, &next.tokens, INT_MAX / 2);
            check_answer(&next);
            ck_assert(!perimeter_rules_out(perimeter, starts[i], next.par));
            ruled_out += next.par == perimeter->radius + 2 &&
                         perimeter_rules_out(perimeter, starts[i], next.par - 1);
        }
        perimeter_free(perimeter, &budget);
    }
    ck_assert_int_gt(ruled_out, 10);
}

typedef struct {
    bool had_twins, was_full;
    int moves_in_reach; /* of the layers at the end */
} Course;

static Course search_both_ways(Sample *sample, size_t memory)
{
    Budget budget = {.memory_limit = memory};
    Bidirectional search;
    bidirectional_init(&search, &sample->query, &budget);
    while (!query_is_answered(&sample->query) && bidirectional_step(&search))
        ck_assert(sample->query.bounds.at_least <= sample->par);
    const Front *fronts = search.fronts;
    const int reach = fronts->graph.fewest_moves + (fronts[0].top + fronts[1].top + 1) / 2;
    bidirectional_free(&search);
    ck_assert(budget.memory_used == 0 && budget.memory_peak <= memory);
    return (Course){search.symmetry.order > 1, search.is_full, reach};
}

TEST(the_search_from_both_ends_finds_par_and_refutes_less)
{
    Random random = {43};
    int with_twins = 0;
    for (int round = 0; round < 400; round++) {
        Sample sample;
        draw_sample(&sample, &random);
        with_twins += search_both_ways(&sample, SIZE_MAX).had_twins;
        check_answer(&sample);
        sample_init(&sample, sample.yard, sample.par);
        sample.query.bounds.beat = sample.par;
        search_both_ways(&sample, SIZE_MAX);
        ck_assert(query_is_answered(&sample.query) && sample.query.best.moves == 0);
    }
    ck_assert_int_gt(with_twins, 20);
}

/* Here the bound from touches does most of the pruning. */
TEST(the_two_exact_searches_agree_where_most_ends_are_linked)
{
    Random random = {46};
    for (int round = 0; round < 200; round++) {
        Yard *yard = yard_random((YardSize){4, 10 + round % 15, 7, 2 + round % 6}, &random);
        yard_wander(yard, 20, &random);
        Sample sample;
        sample_init(&sample, yard_of(keep(&yard->puzzle)), 0);
        if (yard->goal == yard->puzzle.start || sample.group.line_count < yard->lines)
            continue;
        query_deepen(&sample.query, &sample.couplers, &sample.tokens, INT_MAX / 2);
        check_way(yard, &sample.query.best);
        sample_init(&sample, yard, sample.query.best.moves);
        search_both_ways(&sample, SIZE_MAX);
        check_answer(&sample);
    }
}

TEST(once_memory_is_full_the_search_goes_on_depth_first)
{
    Random random = {44};
    int answered_when_full = 0;
    for (int round = 0; round < 150; round++) {
        const Yard *yard = draw_yard(&random, 7);
        Sample sample;
        sample_init(&sample, yard, yard_solving.solve_quickly(&yard->puzzle, AMPLE).cost);
        const bool was_full =
            search_both_ways(&sample, 60000 + 9000 * (size_t)(round % 5)).was_full;
        if (query_is_answered(&sample.query))
            check_answer(&sample);
        answered_when_full += was_full && query_is_answered(&sample.query);
    }
    ck_assert_int_gt(answered_when_full, 5);
}

TEST(a_beam_that_drops_nothing_finds_par)
{
    Random random = {45};
    for (int round = 0; round < 60; round++) {
        Sample sample;
        draw_sample(&sample, &random);
        Beams beams;
        beams_init(&beams, &sample.query, &sample.tokens);
        ck_assert(beams_run(&beams, 8, AMPLE));
        if (sample.query.best.moves > 0)
            check_way(sample.yard, &sample.query.best);
        sample.query.bounds.beat = sample.par + 1;
        ck_assert(beams_run(&beams, 4096, AMPLE));
        ck_assert_int_eq(sample.query.bounds.beat, sample.par);
        check_way(sample.yard, &sample.query.best);
    }
}

#define SWITCHBACK "4 3\n0E 1W\n1E 2W\n1E 3W\n"

static const char nine_reversed[] = SWITCHBACK "abcdefghi\n-\n-\n-\nihgfedcba\n-\n-\n-\n";
enum { NINE_REVERSED_PAR = 19 };

TEST(looking_ahead_finds_par_before_the_layers_reach_it)
{
    Sample sample;
    sample_init(&sample, yard_of(puzzle_from(nine_reversed)), NINE_REVERSED_PAR);
    ck_assert_int_lt(search_both_ways(&sample, SIZE_MAX).moves_in_reach, NINE_REVERSED_PAR);
    check_answer(&sample);
}

LOOP_TEST(at_any_limit_there_is_a_plan_and_par_is_within_the_bounds, 4)
{
    Budget budgets[] = {{.memory_limit = 0},
                        {.memory_limit = SIZE_MAX, .deadline = clock_now()},
                        {.memory_limit = 30000},
                        {.memory_limit = 200000}};
    Budget *budget = &budgets[_i];
    const Puzzle *puzzle = puzzle_from(nine_reversed);
    Solver *solver = yard_solving.create(puzzle);
    Plan plan = {};
    const Verdict verdict = puzzle_plan(puzzle, solver, puzzle->start, budget, &plan);
    ck_assert_int_eq(verdict.outcome, OUTCOME_UNPROVED);
    ck_assert(verdict.cost >= 9 && verdict.cost <= NINE_REVERSED_PAR);
    ck_assert_int_le(verdict.at_most, _i == 3 ? NINE_REVERSED_PAR + 2 : 52);
    ck_assert_int_eq(replay(puzzle, puzzle->start, &plan), verdict.at_most);
    ck_assert(budget->bound == verdict.cost && budget->at_most == verdict.at_most);
    ck_assert(budget->memory_used == 0 && budget->memory_peak <= budget->memory_limit);

    /* What was learnt under the limit must not spoil the answer without one. */
    plan_free(&plan);
    ck_assert_int_eq(puzzle_plan(puzzle, solver, puzzle->start, AMPLE, &plan).cost,
                     NINE_REVERSED_PAR);
    ck_assert_int_eq(replay(puzzle, puzzle->start, &plan), NINE_REVERSED_PAR);
    plan_free(&plan);
    yard_solving.destroy(solver);
}

static struct {
    Bounds bounds;
    int raised, lowered;
} watched = {.bounds = {0, INT_MAX}};

static void watch_bounds(const Budget *budget)
{
    if (budget->at_most == 0)
        return;
    ck_assert(budget->bound >= watched.bounds.at_least && budget->at_most <= watched.bounds.beat);
    watched.raised += budget->bound > watched.bounds.at_least;
    watched.lowered += budget->at_most < watched.bounds.beat;
    watched.bounds = (Bounds){budget->bound, budget->at_most};
}

TEST(the_bounds_close_in_while_the_search_runs)
{
    Budget budget = {.memory_limit = SIZE_MAX, .on_progress = watch_bounds};
    ck_assert_int_eq(yard_solving.solve_quickly(puzzle_from(nine_reversed), &budget).cost,
                     NINE_REVERSED_PAR);
    ck_assert(watched.raised >= 2 && watched.lowered >= 2);
}

typedef struct {
    const Puzzle *puzzle;
    Solution solutions[3];
} Repeats;

static void solve_once(void *context, size_t index, Budget *budget)
{
    Repeats *repeats = context;
    repeats->solutions[index] =
        solution_find(repeats->puzzle, repeats->puzzle->start, ALGORITHM_BEST, true, budget);
}

/* Alone it has every core, and in a batch those that happen to be free. */
TEST(the_plan_does_not_depend_on_the_threads)
{
    Repeats repeats = {.puzzle = puzzle_from(nine_reversed)};
    parallel_for(solve_once, &repeats, 2, AMPLE);
    solve_once(&repeats, 2, AMPLE);
    const Solution *alone = &repeats.solutions[2];
    ck_assert_uint_gt(alone->counts.stored, 50000);
    for (Solution *other = repeats.solutions; other <= alone; other++) {
        ck_assert_uint_eq(other->plan.count, NINE_REVERSED_PAR);
        ck_assert_mem_eq(other->plan.moves, alone->plan.moves, NINE_REVERSED_PAR * sizeof(Move));
        ck_assert_uint_eq(other->counts.stored, alone->counts.stored);
        solution_free(other);
    }
}
