/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A yard's nudge, and the repair of one that is impossible. */
#include "base/memory.h"
#include "base/number.h"
#include "kinds/yard/repair.h"
#include "support/sandbox.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

TEST(a_nudge_names_the_cars_and_leaves_something_to_find)
{
    static const char *const cases[][2] = {
        {"load the-wye", "Nudge: Move d, alone or with others, from line 0.\n"},
        {"load dairy-siding\nhint\nhint", "Nudge: Move f from line 0. Aim to couple d to e.\n"},
        {"load first-cut", "Nudge: Move c, alone or with others, from line 0.\n"},
        {"load two-trips",
         "Nudge: Move a, alone or with others, from line 1. Aim to couple d to a.\n"},
        {"load two-trips\nmove 1w20e",
         "Nudge: Move b, alone or with others, from line 0. Aim to couple d to a.\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        App app;
        app_init(&app, MODE_SCRIPT);
        say(&app, cases[i][0]);
        ck_assert_str_eq(say(&app, "nudge"), cases[i][1]);
        app_free(&app);
    }
}

TEST(only_added_rails_count_as_a_repair)
{
    const Puzzle *original = puzzle_from("3 1\n0E 1W\nab\n-\n-\n-\n-\nba\n");
    static const struct {
        const char *text;
        int count;
    } cases[] = {
        {"3 1\n0E 1W\nab\n-\n-\n-\n-\nba\n", 0},
        {"3 3\n0W 2E\n0E 1W\n1E 2E\nab\n-\n-\n-\n-\nba\n", 2},
        {"3 1\n0E 2E\nab\n-\n-\n-\n-\nba\n", NOT_A_REPAIR},
        {"3 2\n0E 1W\n0E 2E\nab\n-\n-\n-\n-\nab\n", NOT_A_REPAIR},
        {"3 2\n0E 1W\n0E 2E\nab/3\n-\n-\n-\n-\nba\n", NOT_A_REPAIR},
        {"2 1\n0E 1W\nab\n-\n-\nba\n", NOT_A_REPAIR},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_int_eq(yard_rail_repair.count(original, puzzle_from(cases[i].text)),
                         cases[i].count);
}

static bool can_be_mended(Yard yard, int rails)
{
    bool mended = oracle_yard(&yard, yard.puzzle.start) >= 0;
    for (End a = 0; a < west_end(yard.lines) && rails > 0; a++)
        for (End b = west_end(end_line(a) + 1); b < west_end(yard.lines) && !mended; b++) {
            Yard more = yard;
            yard_add_link(&more, a, b);
            mended = can_be_mended(more, rails - 1);
        }
    return mended;
}

TEST(no_fewer_rails_would_do_than_the_fewest)
{
    Random random = {33};
    int most = 0;
    for (int round = 0; round < 60; round++) {
        const Yard *yard = any_yard(&random, random_between(&random, 3, 4), round % 3, 3);
        Puzzle *repaired = nullptr;
        const int rails = yard_rail_repair.fewest(&yard->puzzle, AMPLE, &repaired).cost;
        const Yard *mended = repaired ? yard_of(keep(repaired)) : yard;
        ck_assert_int_eq(yard_rail_repair.count(&yard->puzzle, &mended->puzzle), rails);
        ck_assert(can_be_mended(*mended, 0) && (rails == 0 || !can_be_mended(*yard, rails - 1)));
        most = max_int(most, rails);
    }
    ck_assert_int_ge(most, 2);
}

LOOP_TEST(each_impossible_yard_of_the_collection_is_repaired_and_won, 3)
{
    static const char *const names[] = {"single-track", "cut-off", "merry-go-round"};
    App app;
    app_init(&app, MODE_SCRIPT);
    say(&app, label_printf("load %s", names[_i]).text);
    assert_contains(say(&app, "relax"), "The fewest rails that leave a plan are laid.");
    assert_contains(say(&app, "solve"), "1 rail laid");
    app_free(&app);
}

#define TIGHT_YARD(first, second) "3 2\n0E 1W\n0E 2W\n-" first "\nabc/3\n-" second "\n*\ncba\n*\n"

TEST(only_added_room_repairs_a_yard_that_lacks_room)
{
    const Puzzle *original = puzzle_from(TIGHT_YARD("/1", "/2"));
    static const struct {
        const char *text;
        int count;
    } cases[] = {
        {TIGHT_YARD("/1", "/2"), 0},
        {TIGHT_YARD("/3", "/3"), 3},
        {TIGHT_YARD("", "/2"), 2},
        {TIGHT_YARD("/3", "/1"), NOT_A_REPAIR},
        {"3 3\n0E 1W\n0E 2W\n0W 1E\n-/1\nabc/3\n-/2\n*\ncba\n*\n", NOT_A_REPAIR},
        {"2 1\n0E 1W\nab\n-\n-\nba\n", NOT_A_REPAIR},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_int_eq(puzzle_repair(original)->count(original, puzzle_from(cases[i].text)),
                         cases[i].count);
}

LOOP_TEST(an_impossible_inglenook_is_repaired_by_the_room_that_why_names, 2)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    assert_contains(say(&app, "load short-headshunt"), "Add as few places for cars as you can");
    assert_contains(say(&app, "why"), "'room 0 3'");
    assert_contains(say(&app, _i ? "relax" : "room 0 3"), "With 2 places added, it can be won.");
    assert_contains(say(&app, "solve"), "2 places added: the fewest");
    app_free(&app);
}

TEST(a_yard_that_no_room_would_mend_is_repaired_by_rails)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    sandbox_write("apart", "3 1\n0E 1W\nab/2\n-/2\n-/2\n-\n-\nab\n");
    assert_contains(say(&app, "load apart"), "Lay as few rails");
    assert_contains(say(&app, "relax"), "With 1 rail laid");
    app_free(&app);
}

TEST(a_yard_that_no_rail_would_mend_is_not_relaxed)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    sandbox_write("jammed", "2 1\n0E 1W\na/1\nb/1\nb\na\n");
    assert_contains(say(&app, "load jammed\nrelax"), "no change was found");
    app_free(&app);
}
