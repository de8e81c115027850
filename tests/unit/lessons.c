/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lessons: that they run, say what is true, and leave the user's things alone. */
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "catalog/lessons.h"
#include "command/keys.h"
#include "command/script.h"
#include "screens/frame.h"
#include "screens/search/screen.h"
#include "support/sandbox.h"
#include "unit/fixtures.h"

static App app;

static void start(const char *commands)
{
    app_init(&app, MODE_SCREEN);
    app.session.settings.motion = false;
    say(&app, commands);
}

/* Returns the caption that it stops at, or nullptr if the lesson has ended. */
static const char *run_to_pause(void)
{
    do
        app_settle(&app);
    while (app.script &&
           (!app.ui.script_paused || frame_holds_script(&(Frame){&app.session, &app.ui, AT_REST})));
    return app.script ? text_string(&app.ui.caption) : nullptr;
}

static const char *go_on(void)
{
    keys_press(&app, "Enter");
    return run_to_pause();
}

static const Watch *watch(void)
{
    ck_assert(app_is_showing(&app, &search_screen));
    return ((const Lab *)app_screen_state(&app, &search_screen))->watch;
}

static unsigned expanded_at(uint32_t step)
{
    const SearchHistory *history = watch()->lanes[0].history;
    return search_history_node(history, search_history_moment(history, step).node)->number;
}

LOOP_TEST(a_lesson_asks_for_three_expansions_and_gives_the_true_answer, 5)
{
    ck_assert_uint_eq(lesson_count(), 5);
    start(label_printf("lesson %s", lesson_at((size_t)_i)->name).text);
    uint32_t asked_at = NEVER;
    int answers = 0;
    for (const char *caption = run_to_pause(); caption; caption = go_on()) {
        const bool has_forecast =
            app.ui.screen_count == 1 && strcmp(app_puzzle(&app)->kind->name, "weather") == 0;
        const int rows = canvas_paragraphs(&(Canvas){}, (Rect){.width = 78}, 0, PLAIN, caption);
        ck_assert_msg(rows <= (has_forecast ? 2 : 3), "this would crowd the picture: %s", caption);
        if (strstr(caption, "three states are expanded next?"))
            asked_at = watch()->step;
        if (string_starts_with(caption, "They were")) {
            ck_assert_uint_eq(watch()->step, asked_at + 3);
            assert_contains(caption,
                            label_printf("They were %u, %u and %u", expanded_at(asked_at + 1),
                                         expanded_at(asked_at + 2), expanded_at(asked_at + 3))
                                .text);
            answers++;
        }
    }
    ck_assert_int_eq(answers, 1);
    ck_assert_int_eq(app.worst, ERROR_NONE);
    app_free(&app);
}

TEST(the_figures_that_the_lessons_quote_are_the_searches_own)
{
    static const char *const cases[][3] = {
        {"depth-first", "six moves deep", "Found the goal, state 11"},
        {"four-corners", "Next is 18: day 5 at W", "18│ day 5 at W dry 5 5 5 5"},
        {"four-corners", "N1 reaches 26", "seen: 26 N1"},
        {"breadth-first", "85 moves, and breadth-first one of 7", "plan of 85 moves"},
        {"breadth-first", "6,113 states", "stored 6,113"},
        {"meet-in-the-middle", "it is state 29", "29 and 35 are the same state"},
        {"meet-in-the-middle", "191,310 states", "stored 191,310"},
        {"meet-in-the-middle", "took 4,820", "stored 4,820"},
        {"heuristics", "The true distance is 4", "h 2 · true distance 4"},
        {"heuristics", "21, with f = 4 and h = 1", "21   3  1  4"},
        {"heuristics", "550 steps for a plan of 25", "plan of 25 moves in 550 steps"},
        {"heuristics", "211 steps for the best, of 7", "plan of 7 moves in 211 steps"},
    };
    start("");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        say(&app, label_printf("lesson %s", cases[i][0]).text);
        const char *caption = run_to_pause();
        while (caption && !strstr(caption, cases[i][1]))
            caption = go_on();
        ck_assert_msg(caption, "no caption says '%s'", cases[i][1]);
        UiState uncaptioned = app.ui;
        uncaptioned.script_paused = false;
        Canvas canvas = {};
        Text shown = {};
        canvas_reset(&canvas, 80, 24);
        screen_draw(&canvas, &(Frame){&app.session, &uncaptioned, AT_REST});
        canvas_write(&canvas, &shown);
        assert_contains(text_string(&shown), cases[i][2]);
        text_free(&shown);
        canvas_free(&canvas);
    }
    app_free(&app);
}

TEST(a_lesson_has_games_and_settings_of_its_own_however_it_ends)
{
    static const char *const keys[] = {"Enter", "Esc"};
    sandbox_write("mine", "load two-sidings\nset memory 1M\nmove 0e12w 0e11w\npause\n-nonsense\n"
                          "pause\nnonsense\n");
    start("load two-sidings\nmove 0e11w");
    for (int i = 0; i < 2; i++) {
        say(&app, "lesson mine");
        run_to_pause();
        ck_assert(game_is_won(app.session.game));
        go_on();
        keys_press(&app, keys[i]);
        ck_assert_ptr_null(run_to_pause());
        ck_assert_ptr_null(app.session.lesson_sandbox);
        ck_assert_uint_eq(app_tree(&app)->size, 2);
        ck_assert(!app.session.game->aided && app.session.settings.memory > 1 << 20);
    }
    app_free(&app);
}

TEST(a_lesson_keeps_its_search_whatever_keys_are_tried)
{
    sandbox_write("mine", "load twins\nsearch bfs --paused\npause One.\nstep to 2\n");
    start("lesson mine");
    run_to_pause();
    static const char *const keys[] = {"End", "End", "v", "Tab"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        keys_press(&app, keys[i]);
        run_to_pause();
    }
    assert_contains(text_string(&app.ui.message), "the lesson needs this search");
    ck_assert_str_eq(go_on(), "The end of the lesson.");
    ck_assert_uint_eq(watch()->step, 2);
    ck_assert(watch()->lanes[0].choice.algorithm == ALGORITHM_BFS);
    ck_assert_ptr_null(go_on());
    app_free(&app);
}

TEST(the_first_two_comments_of_a_lesson_are_its_title_and_summary)
{
    const Lesson lesson = {"sample", "# A title\n# What it shows.\n# More.\npause\n"};
    Text summary = {};
    lesson_write_summary(&lesson, &summary);
    assert_label(lesson_title(&lesson), "A title");
    ck_assert_str_eq(text_string(&summary), "What it shows.");
    text_free(&summary);
}
