/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules and the text of yards with rooms and open goals. */
#include "base/memory.h"
#include "kinds/yard/edit.h"
#include "kinds/yard/goal_list.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

static const char inglenook[] =
    "4 3\n0E 1W\n0E 2W\n0E 3W\n-/3\nhdafg/5\nbce/3\n-/3\n*\nahebf\n*\n*\n";

static void assert_written(const Puzzle *puzzle, const char *expected)
{
    Text text = {};
    yard_write(puzzle, &text);
    ck_assert_str_eq(text_string(&text), expected);
    text_free(&text);
}

TEST(rooms_and_stars_are_written_as_they_were_read)
{
    static const char *const texts[] = {
        inglenook,
        "3 1\n0E 1W\nabc/12\nde\n-/1\na*b\n*c\n-\n",
        "2 1\n0E 1W\nabcdefghijkl\n-\nabcdefghijkl*\n*\n",
        "2 1\n0E 1W\nab\n-\nb\na\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_written(puzzle_from(texts[i]), texts[i]);
        ck_assert(yard_is_plain(yard_of(puzzle_from(texts[i]))) == (i == 3));
    }
}

TEST(bad_rooms_and_goals_are_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"ab/0\n-\nab\n-\n", "1: expected a room of 1 to 12"},
        {"ab/13\n-\nab\n-\n", "a room of 1 to 12"},
        {"ab/\n-\nab\n-\n", "a room of 1 to 12"},
        {"ab/1\n-\na\nb\n", "at most 1 car, the room of line 0, found 2"},
        {"ab\n-/1\n-\na*b\n", "4: expected at most 1 car, the room of line 1, found 2"},
        {"ab\n-\nab/2\n-\n", "belongs on the start row"},
        {"ab\n-\n*a*\n-\n", "at most one '*'"},
        {"a*\n-\na\n-\n", "the start of line 0"},
        {"ab\n-\nac\n*\n", "only cars that the start has, found a goal that adds c"},
        {"ab\n-\naa*\n-\n", "adds a"},
        {"ab/2\n-\na\n-\n", "lacks b"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rows rows;
        Error error;
        rows_open_memory(&rows, "yard", cases[i][0], strlen(cases[i][0]));
        ck_assert_ptr_null(yard_read(&rows, (int[HEADER_FIELDS_MAX]){2, 0}, &error));
        assert_contains(error.message, cases[i][1]);
        rows_close(&rows);
    }
}

static const char *refusal(const Puzzle *puzzle, const char *word)
{
    static Error error;
    Move move = 0;
    Step step;
    ck_assert(yard_parse_move(word, &move, &error));
    ck_assert(!puzzle_play(puzzle, puzzle->start, move, &step, &error));
    return error.message;
}

TEST(a_move_that_would_overfill_a_line_says_so)
{
    const Puzzle *puzzle = puzzle_from("3 2\n0E 1W\n0E 2W\nabcd/5\nef/2\n-/3\n*\n*\n*\n");
    assert_contains(refusal(puzzle, "0E-1-1W"), "line 1 is full: it has room for 2 cars");
    assert_contains(refusal(puzzle, "0E-4-2W"), "line 2 has room for only 3 cars");
    assert_contains(refusal(puzzle, "1W-2-0E"), "line 0 has room for only 1 more car");
    assert_contains(refusal(puzzle, "1W-3-0E"), "line 1 has only 2 cars");
}

static bool fits(const Yard *yard, const Lettering *trains)
{
    for (int line = 0; line < yard->lines; line++)
        if (yard->rooms[line] && strlen(trains->line[line]) > yard->rooms[line])
            return false;
    return true;
}

TEST(legal_moves_and_goals_match_the_oracle)
{
    Random random = {3};
    int refused = 0;
    int wins = 0;
    for (int round = 0; round < 1000; round++) {
        const Yard *yard = any_yard_with_rooms(&random, 5);
        Step tries[STEPS_MAX];
        Step steps[STEPS_MAX];
        const int count = yard_tries(&yard->puzzle, yard->puzzle.start, tries);
        const int legal = yard_steps(&yard->puzzle, yard->puzzle.start, steps);
        int seen = 0;
        for (int i = 0; i < count; i++) {
            const Lettering trains = yard_lettering(yard, tries[i].position);
            const bool won = yard_is_goal(&yard->puzzle, tries[i].position);
            ck_assert(fits(yard, &trains) == !tries[i].violation);
            ck_assert(oracle_is_goal(yard, &trains) == won);
            ck_assert(tries[i].violation || steps[seen++].move == tries[i].move);
            wins += won;
        }
        ck_assert_int_eq(seen, legal);
        refused += count - legal;
    }
    ck_assert(refused > 100 && wins > 100);
}

TEST(every_winning_position_is_listed_once)
{
    /* Three spares in 6 orders, parted among three lines in 10 ways. */
    const Puzzle *puzzle = puzzle_from(inglenook);
    Position goals[60];
    ck_assert_int_eq(yard_goals(yard_of(puzzle), goals, 59), -1);
    ck_assert_int_eq(yard_goals(yard_of(puzzle), goals, 60), 60);
    for (int i = 0; i < 60; i++) {
        ck_assert(yard_is_goal(puzzle, goals[i]));
        for (int j = 0; j < i; j++)
            ck_assert(goals[i] != goals[j]);
    }
    ck_assert_int_eq(yard_goals(yard_of(puzzle_from("2 0\nabb\n-/1\na\n*\n")), goals, 60), 0);
    ck_assert_int_eq(yard_goals(yard_of(puzzle_from("2 0\nabb\n-/1\n*a\n*\n")), goals, 60), 2);
}

TEST(a_room_can_be_changed_but_not_overfilled)
{
    static const char *const refused[][3] = {
        {"4", "3", "give one from 0 to 3"},
        {"0", "0", "give 1 to 12 cars, or none"},
        {"2", "2", "the start has 3 cars on line 2"},
        {"0", "3", "has that room already"},
    };
    const PuzzleEdit *room = &yard_edits[1];
    const Puzzle *puzzle = puzzle_from(inglenook);
    Text said = {};
    Error error;
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        ck_assert_ptr_null(room->apply(puzzle, refused[i][0], refused[i][1], &said, &error));
        assert_contains(error.message, refused[i][2]);
    }
    puzzle = keep(room->apply(puzzle, "0", "none", &said, &error));
    puzzle = keep(room->apply(puzzle, "3", "1", &said, &error));
    assert_written(puzzle, "4 3\n0E 1W\n0E 2W\n0E 3W\n-\nhdafg/5\nbce/3\n-/1\n*\nahebf\n*\n*\n");
    assert_contains(text_string(&said), "Line 3 now has room for 1 car.");
    text_free(&said);
}
