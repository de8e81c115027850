/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fresh yards from `new`: deals of a layout, and the level that a yard is said to have. */
#include "app/words.h"
#include "base/memory.h"
#include "base/number.h"
#include "catalog/generator_request.h"
#include "command/lifecycle.h"
#include "kinds/yard/format.h"
#include "puzzle/solver.h"
#include "unit/fixtures.h"

static const Puzzle *make(const char *options, int index, Error *error)
{
    Text line = {};
    text_printf(&line, "new yard --seed 1 %s", options);
    Words words = words_split(line.bytes);
    GeneratorRequest request;
    Puzzle *puzzle = generator_request_parse(&request, words.all, error)
                         ? generator_request_make(&request, index, AMPLE, error)
                         : nullptr;
    words_free(&words);
    text_free(&line);
    return puzzle ? keep(puzzle) : nullptr;
}

static const Puzzle *made(const char *options, int index)
{
    Error error;
    const Puzzle *puzzle = make(options, index, &error);
    ck_assert_msg(puzzle, "%s: %s", options, error.message);
    return puzzle;
}

static int answer(const Puzzle *puzzle)
{
    return puzzle->kind->solver->contest_answer(puzzle->kind->solver->solve_quickly(puzzle, AMPLE));
}

TEST(a_layout_has_its_rooms_and_its_cars_fill_the_sidings_in_turn)
{
    /* For each line: its cars, its room and its goal. */
    static const char *const cases[][2] = {
        {"--layout inglenook", "0/3* 5/5abcde 3/3* 0/3* "},
        {"--layout mini", "0/2* 3/3abc 2/2* 0/2* "},
        {"--layout mini --cars 6", "0/2* 3/3abc 2/2* 1/2* "},
        {"--layout 4-3/3", "0/3* 4/4abcd 1/3* "},
        {"--layout 2-1-1-2/2 --cars 5", "0/2* 2/2ab 1/1* 1/1* 1/2* "},
        {"--layout 12-12-12/12", "0/12* 12/12abcdefghijkl 0/12* 0/12* "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Yard *yard = yard_of(made(cases[i][0], 0));
        const Lettering start = yard_lettering(yard, yard->puzzle.start);
        Text text = {};
        for (int line = 0; line < yard->lines; line++)
            text_printf(&text, "%zu/%d%s ", strlen(start.line[line]), yard->rooms[line],
                        yard_goal_lettering(yard).line[line]);
        ck_assert_str_eq(text.bytes, cases[i][1]);
        ck_assert_int_eq(count_bits(yard_neighbours(yard, 1)), yard->lines - 1);
        ck_assert(!yard_is_goal(&yard->puzzle, yard->puzzle.start));
        text_free(&text);
    }
}

TEST(a_deal_has_the_par_that_was_asked_for_up_to_the_hardest)
{
    for (int par = 4; par <= 17; par++)
        ck_assert_int_eq(answer(made(label_printf("--layout inglenook --par %d", par).text, 0)),
                         par);
    const Yard *hardest = yard_of(made("--layout inglenook --par 17", 1));
    ck_assert(string_starts_with(yard_lettering(hardest, hardest->puzzle.start).line[1], "cba"));
    ck_assert_int_eq(answer(made("--layout 5-3-3/1 --cars 8 --impossible", 0)), -1);
}

LOOP_TEST(every_deal_of_a_level_takes_longer_than_any_of_the_level_below, 2)
{
    int most = 0;
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        const int below = most;
        for (int index = 0; index < 20; index++) {
            const Puzzle *deal = made(label_printf("--layout %s --level %s",
                                                   _i ? "mini" : "inglenook", level_names[level])
                                          .text,
                                      index);
            ck_assert_int_gt(answer(deal), below);
            assert_contains(deal->title, level_names[level]);
            most = max_int(most, answer(deal));
        }
    }
}

TEST(a_yard_is_titled_with_the_level_that_it_has)
{
    static const char *const cases[][2] = {
        {"--par 1", "easy"},
        {"--par 5 --level easy", "medium"},
        {"--par 9", "hard"},
        {"--level hard --cars 1 --lines 2", "easy"},
        {"--layout inglenook --par 17", "hard"},
        {"--layout inglenook --par 6 --level hard", "easy"},
        {"--layout 5-3-2/2", "5-3-2/2 with 6 cars, seed 1, medium"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(made(cases[i][0], 0)->title, cases[i][1]);
}

TEST(a_series_that_is_taken_for_a_kind_points_to_its_layout)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    assert_contains(say(&app, "new inglenook"), "say 'new yard --layout inglenook'");
    app_free(&app);
}

TEST(a_few_cars_can_be_sent_as_far_as_they_will_go)
{
    for (int index = 0; index < 3; index++)
        ck_assert_int_eq(answer(made("--cars 1 --lines 5 --par 4", index)), 4);
}

TEST(a_deal_that_cannot_be_made_is_refused_with_the_reason)
{
    static const char *const cases[][2] = {
        {"--layout maxi", "is not a layout"},
        {"--layout 5-3-3", "is not a layout"},
        {"--layout 5-3-3/", "is not a layout"},
        {"--layout 5--3/3", "is not a layout"},
        {"--layout 5-0/3", "is not a layout"},
        {"--layout 13-3/3", "is not a layout"},
        {"--layout 5-3/3/3", "is not a layout"},
        {"--layout 1-1-1-1-1/3", "up to 4 sidings"},
        {"--layout mini --cars 2", "takes 3 cars"},
        {"--layout mini --cars 8", "room for only 7 cars"},
        {"--layout mini --lines 4", "leave out --lines"},
        {"--layout mini --par 13", "to 12"},
        {"--layout mini --impossible", "no impossible deal"},
        {"--layout mini --impossible --par 4", "has no par"},
        {"--layout 5/3", "no deal that can be won"},
        {"--layout 12-9-9/9 --par 9", "too many positions"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        ck_assert_ptr_null(make(cases[i][0], 0, &error));
        assert_contains(error.message, cases[i][1]);
    }
}
