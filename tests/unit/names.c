/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words that open a puzzle: a name, a daily, a code, and one of the user's own. */
#include <stdlib.h>

#include "base/memory.h"
#include "command/keys.h"
#include "unit/copy.h"

#define SMALL_YARD "# Mine\n2 1\n0E 1W\nxyz\n-\n-\nxyz\n"

static App app;

LOOP_TEST(a_name_that_is_nearly_right_gets_a_suggestion, 8)
{
    static const char *const cases[][2] = {
        {"load corner-tuor", "did you mean corner-tour?"},
        {"load daily-wether", "did you mean daily-weather?"},
        {"load dayly-weather-2027-03-01", "did you mean daily-weather-2027-03-01?"},
        {"load daily-weather-2027-02-30", "no such file or day"},
        {"load mine-1", "no puzzle of yours has that name"},
        {"load Daily-Yard", "did you mean daily-yard?"},
        {"load heuristcs", "did you mean heuristics?"},
        {"load zebra", "no puzzle has that name"},
    };
    assert_contains(copy_says(cases[_i][0]), cases[_i][1]);
}

/* The code of a text's puzzle, for the caller to free. */
static char *code_of(const char *puzzle)
{
    sandbox_write("puzzle", puzzle);
    app_init(&app, MODE_SCRIPT);
    say(&app, "load puzzle\nexport code --force code");
    app_free(&app);
    const char *code = sandbox_read("code");
    ck_assert(strlen(code) > 1 && strchr(code, '\n')[1] == '\0');
    return string_printf("%.*s", (int)strlen(code) - 1, code);
}

LOOP_TEST(a_code_opens_however_it_is_given_and_is_kept, 4)
{
    char *code = code_of(SMALL_YARD);
    Text text = {};
    if (_i == 0)
        text_printf(&text, "load %s", code);
    else if (_i == 1)
        text_printf(&text, "rainyard · Mine · ★★★ 1 move, par 1 · %s\n", code);
    else if (_i == 2)
        text_printf(&text, "%.12s\n%s\n", code, code + 12);
    else
        text_printf(&text, "Try %s and tell me.", code);
    copy_start(&app);
    if (_i < 3)
        keys_submit(&app, text_string(&text));
    else
        keys_paste(&app, &text);
    assert_contains(say(&app, "move 0e31w"), "Solved in 1 move");
    app_free(&app);
    assert_contains(copy_says("list"),
                    label_printf("yard, Yard from code …%s, best 1", code + strlen(code) - 4).text);
    text_free(&text);
    free(code);
}

TEST(a_code_that_is_cut_is_refused)
{
    char *code = code_of(SMALL_YARD);
    code[strlen(code) - 1] = '\0';
    copy_start(&app);
    keys_submit(&app, code);
    assert_contains(text_string(&app.complaints), "cut");
    ck_assert_ptr_null(app.session.game);
    app_free(&app);
    free(code);
}

TEST(the_code_of_a_known_puzzle_opens_it_under_its_title)
{
    char *code = code_of("2 1\n0E 1W\nabc\n-\na\nbc\n");
    copy_start(&app);
    keys_submit(&app, code);
    assert_contains(say(&app, "next"), "Yard: First Cut.");
    ck_assert(app.session.list == &app.session.collection && app.session.store.own.count == 0);
    app_free(&app);
    free(code);
}

TEST(a_removed_puzzle_keeps_its_name_and_comes_back_with_its_moves)
{
    copy_start(&app);
    keys_submit(&app, SMALL_YARD "# Other\n1\n1000000000000001\n");
    say(&app, "move 0e1w\nload twins");
    assert_contains(say(&app, "remove mine-1"), "'load mine-1' brings it back");
    assert_contains(say(&app, "remove mine-1\nremove twins"), "name one of your own");
    app_free(&app);
    assert_lacks(copy_says("list"), "mine-1");
    assert_contains(copy_says("list"), "mine-2                   weather, Other\n");
    assert_contains(copy_says("load mine-1\ntree"), "start 0E-1-1W (here)");
    assert_contains(copy_says("list"), "mine-1                   yard, Mine\n");
    assert_contains(copy_says("load mine-2\nnext"), "Yard: Mine.");
}
