/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The solver for yards with rooms, against the oracle. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/generator.h"
#include "kinds/yard/progress.h"
#include "kinds/yard/rooms/bidirectional.h"
#include "kinds/yard/rooms/reach.h"
#include "kinds/yard/rooms/table.h"
#include "kinds/yard/solving.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

static int answer_of(Verdict verdict)
{
    ck_assert(verdict.outcome == OUTCOME_WINS || verdict.outcome == OUTCOME_LOST);
    return yard_solving.contest_answer(verdict);
}

TEST(answers_and_plans_match_the_oracle)
{
    Random random = {21};
    int lost = 0;
    for (int round = 0; round < 400; round++) {
        const Yard *yard = any_yard_with_rooms(&random, 5);
        const Puzzle *puzzle = &yard->puzzle;
        const int expected = oracle_yard(yard, puzzle->start);
        Solver *solver = yard_solving.create(puzzle);
        Plan plan = {};
        ck_assert_int_eq(answer_of(puzzle_plan(puzzle, solver, puzzle->start, AMPLE, &plan)),
                         expected);
        ck_assert(expected < 0 || replay(puzzle, puzzle->start, &plan) == expected);
        lost += expected < 0;
        plan_free(&plan);
        yard_solving.destroy(solver);
    }
    ck_assert(lost > 50 && lost < 350);
}

TEST(evaluation_matches_the_oracle)
{
    Random random = {22};
    for (int round = 0; round < 60; round++) {
        const Yard *yard = any_yard_with_rooms(&random, 4);
        const Puzzle *puzzle = &yard->puzzle;
        if (oracle_yard(yard, puzzle->start) < 0)
            continue;
        Solver *solver = yard_solving.create(puzzle);
        Step steps[STEPS_MAX];
        Verdict verdicts[STEPS_MAX] = {};
        evaluate_moves(puzzle, solver, puzzle->start, AMPLE, verdicts);
        for (int i = yard_steps(puzzle, puzzle->start, steps); i-- > 0;)
            ck_assert_int_eq(answer_of(verdicts[i]), oracle_yard(yard, steps[i].position));
        yard_solving.destroy(solver);
    }
}

/* The two share no method: one searches every position, and the other none. */
TEST(the_group_and_the_table_agree_on_what_can_be_won)
{
    Random random = {23};
    for (int round = 0; round < 400; round++) {
        Yard *yard = puzzle_copy(&any_yard_with_rooms(&random, 7)->puzzle);
        const Parking start = parking_unpack(yard->puzzle.start);
        const Parking goal = parking_unpack(yard->goal);
        /* Hardly any room to spare gives the odd groups. */
        for (int line = 0; line < yard->lines; line++)
            yard->rooms[line] = (uint8_t)max_int(
                1, max_int(parking_train(&start, line).length, parking_train(&goal, line).length));
        DistanceTable *table = distances_new(yard);
        ck_assert(yard_can_be_won(yard, yard->puzzle.start) ==
                  (distances_solve(table, yard->puzzle.start, AMPLE).outcome == OUTCOME_WINS));
        distances_free(table);
        puzzle_free(&yard->puzzle);
    }
}

TEST(groups_have_their_known_orders)
{
    static const struct {
        uint64_t generators[3]; /* read from the right */
        int degree;
        uint32_t order;
    } cases[] = {
        {{0x1CBA98765432, 0xCBA987654312}, 12, 479001600},             /* symmetric */
        {{0x1BA98765432, 0xBA987654132}, 11, 19958400},                /* alternating */
        {{0x165432, 0x123456}, 6, 12},                                 /* dihedral */
        {{0xC1BA98765432, 0xC8593B46A721, 0x12754A3986BC}, 12, 95040}, /* M12 */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PermutationGroup group;
        permutation_group_init(&group, cases[i].degree);
        for (int g = 0; g < 3 && cases[i].generators[g]; g++)
            permutation_group_add(&group, train_of(cases[i].generators[g]));
        ck_assert_uint_eq(group.order, cases[i].order);
    }
}

TEST(a_yard_too_large_to_search_is_proved_impossible)
{
    /* With three free places, the far cars of line 1 never come out. */
    const Puzzle *puzzle = puzzle_from("4 3\n0E 1W\n0E 2W\n0E 3W\n-/2\nabcdef/6\nghi/4\njkl/3\n"
                                       "-\nabcdfe\nghi\njkl\n");
    ck_assert_int_eq(answer_of(yard_solving.solve_quickly(puzzle, &(Budget){})), -1);
}

TEST(the_search_from_both_ends_matches_the_oracle_at_any_bound)
{
    Random random = {24};
    int tried = 0;
    for (int round = 0; round < 400; round++) {
        const Yard *yard = any_yard_with_rooms(&random, 5);
        const Position start = yard->puzzle.start;
        const int par = oracle_yard(yard, start);
        Needs needs;
        needs_of_goal(&needs, yard);
        ck_assert((needs_disorder(&needs, start) == 0) == (par == 0));
        ck_assert(par < 0 || needs_lacking(&needs, start) <= par);
        for (int most = par - 1; par > 0 && most <= par + 2; most++) {
            Plan plan = {};
            const Verdict verdict = rooms_search_both_ways(yard, start, most, AMPLE, &plan);
            ck_assert_int_eq(answer_of(verdict), most < par ? -1 : par);
            ck_assert(most < par || replay(&yard->puzzle, start, &plan) == par);
            plan_free(&plan);
            tried += par > 3;
        }
    }
    ck_assert_int_gt(tried, 100);
}

#define SIDINGS "4 3\n0E 1W\n0E 2W\n0E 3W\n"

static const char classic[] = SIDINGS "-/3\nbadch/5\ngfe/3\n-/3\n-\nabcde\nfgh\n-\n";
enum { CLASSIC_PAR = 20 };

/* Its table takes 2 MB, so the first of these must search from both ends. */
TEST(every_verdict_in_a_game_is_the_same_without_a_table)
{
    const Puzzle *puzzle = puzzle_from(SIDINGS "-/3\ncabde/5\nfgh/3\n-/3\n-\nabcde\nfgh\n-\n");
    Budget scant = {.memory_limit = 2000000};
    Solver *searching = yard_solving.create(puzzle);
    Solver *tabled = yard_solving.create(puzzle);
    Random random = {25};
    Position position = puzzle->start;
    for (int turn = 0; turn < 6; turn++) {
        const Verdict verdict = yard_solving.solve(searching, position, &scant);
        ck_assert_int_eq(answer_of(verdict),
                         answer_of(yard_solving.solve(tabled, position, AMPLE)));
        Verdict found[STEPS_MAX] = {};
        Verdict expected[STEPS_MAX] = {};
        evaluate_moves(puzzle, searching, position, &scant, found);
        evaluate_moves(puzzle, tabled, position, AMPLE, expected);
        Step steps[STEPS_MAX];
        const int count = yard_steps(puzzle, position, steps);
        for (int i = 0; i < count; i++) {
            ck_assert_int_eq(answer_of(found[i]), answer_of(expected[i]));
            ck_assert(steps[i].move != verdict.best || found[i].cost == verdict.cost - 1);
        }
        position = steps[random_below(&random, count)].position;
    }
    yard_solving.destroy(searching);
    yard_solving.destroy(tabled);
}

LOOP_TEST(at_any_limit_there_is_a_plan_and_par_is_within_the_bounds, 3)
{
    Budget budgets[] = {{.memory_limit = 0},
                        {.memory_limit = 400000},
                        {.memory_limit = SIZE_MAX, .deadline = clock_now()}};
    const Puzzle *puzzle = puzzle_from(classic);
    Solver *solver = yard_solving.create(puzzle);
    Plan plan = {};
    const Verdict verdict = puzzle_plan(puzzle, solver, puzzle->start, &budgets[_i], &plan);
    ck_assert_int_eq(verdict.outcome, OUTCOME_UNPROVED);
    ck_assert(verdict.cost > (_i == 1 ? 10 : 0) && verdict.cost <= CLASSIC_PAR);
    ck_assert_int_le(verdict.at_most, 2 * CLASSIC_PAR);
    ck_assert_int_eq(replay(puzzle, puzzle->start, &plan), verdict.at_most);
    ck_assert(budgets[_i].bound == verdict.cost && budgets[_i].at_most == verdict.at_most);

    const Position next = puzzle_follow(puzzle, puzzle->start, plan.moves[0]).position;
    plan_free(&plan);
    ck_assert(yard_solving.best_plan(solver, next, &plan));
    ck_assert_int_eq(replay(puzzle, next, &plan), verdict.at_most - 1);
    plan_free(&plan);
    yard_solving.destroy(solver);
}

TEST(a_room_that_binds_nothing_leaves_the_par_of_a_yard_too_large_for_a_table)
{
    Random random = {26};
    for (int round = 0; round < 10; round++) {
        Yard *yard =
            yard_random((YardSize){.lines = 5, .links = 7, .cars = 12, .kinds = 12}, &random);
        yard_wander(yard, 7, &random);
        const int par = answer_of(yard_solving.solve_quickly(&yard->puzzle, AMPLE));
        yard->rooms[0] = YARD_CARS_MAX;
        ck_assert_int_eq(answer_of(yard_solving.solve_quickly(&yard->puzzle, AMPLE)), par);
        puzzle_free(&yard->puzzle);
    }
}
