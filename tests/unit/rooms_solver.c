/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The solver for yards with rooms, against the oracle. */
#include "base/memory.h"
#include "base/number.h"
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
        Plan plan = {0};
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
        Verdict verdicts[STEPS_MAX] = {0};
        puzzle_evaluate_moves(puzzle, solver, puzzle->start, AMPLE, verdicts);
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
    ck_assert_int_eq(answer_of(yard_solving.solve_quickly(puzzle, &(Budget){0})), -1);
}
