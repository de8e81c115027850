/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files in tests/fixtures were written by a release. They must never be changed, and must
 * always open whole. */
#include <glob.h>
#include <stdlib.h>

#include "app/open.h"
#include "base/memory.h"
#include "command/script.h"
#include "session/progress.h"
#include "unit/copy.h"

#define FIXTURES SOURCE_DIR "/tests/fixtures/"

static App app;

static void copy_files(const char *pattern, size_t skipped, const char *place)
{
    glob_t found;
    ck_assert_int_eq(glob(pattern, GLOB_MARK, nullptr, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *target = string_printf("%s%s", place, found.gl_pathv[i] + skipped);
        if (target[strlen(target) - 1] != '/')
            sandbox_write(target, sandbox_read(found.gl_pathv[i]));
        free(target);
    }
    globfree(&found);
}

static void install_state(const char *fixture)
{
    for (int deep = 0; deep <= 1; deep++) {
        char *pattern = string_printf("%s%s", fixture, deep ? "/*/*" : "/*");
        copy_files(pattern, strlen(fixture), "state/rainyard");
        free(pattern);
    }
}

static void start(void)
{
    copy_start(&app);
    ck_assert(open_last(&app));
    ck_assert_str_eq(text_string(&app.session.store.notice), "");
}

static void restart(void)
{
    app_free(&app);
    start();
}

static const Record *record(void)
{
    return session_record_of(&app.session, app.session.game->fingerprint);
}

static const char *load_own(const char *title)
{
    const OwnPuzzles *own = &app.session.store.own;
    size_t i = 0;
    while (i < own->count && strcmp(own->all[i].title, title) != 0)
        i++;
    ck_assert_msg(i < own->count, "%s is not listed", title);
    return say(&app, label_printf("load %s\ntree", own_puzzles_name(own, &own->all[i]).text).text);
}

/* The second time, the games have been brought to today's format. */
TEST(games_and_records_of_format_1_open)
{
    install_state(FIXTURES "state-1");
    start();
    for (int round = 0; round < 2; round++, restart()) {
        assert_contains(say(&app, "tree"), "start\n  1. 0E-1-1W (here)\n1. 0E-2-1W\n");
        ck_assert_int_eq(record()->unaided, 1);
        assert_contains(say(&app, "load corner-tour\ntree"), "start N1 W1 . E2 S2 W2 (here)");
        ck_assert(app.session.game->aided && app_tree(&app)->cursor->by_solver);
        ck_assert(record()->best == 5 && record()->unaided == NO_SCORE);
        say(&app, "load first-cut");
    }
    app_free(&app);
}

TEST(puzzles_that_were_made_before_there_was_a_list_are_found)
{
    install_state(FIXTURES "state-1-own");
    start();
    assert_contains(say(&app, "tree"), "start N1 (here)");
    for (int round = 0; round < 2; round++, restart()) {
        ck_assert_uint_eq(own_puzzles_count(&app.session.store.own), 5);
        assert_contains(load_own("Home Made (edited)"), "Solved in 1 move: par, unaided");
        assert_contains(load_own("First Cut (edited)"), "0W to 1E");
        assert_contains(load_own("Weather, 2 days"), "start . (here)");
        assert_contains(load_own("First Drops (edited)"), "start N1 (here)");
        assert_contains(load_own("Seed 1, easy"), "Day 2 of 8");
        ck_assert_int_eq(game_credit(app.session.game), CREDIT_HELPED);
    }
    app_free(&app);
}

/* The last game shows that 1.0.0 has run: it is of format 1, or has such a file beside it. */
LOOP_TEST(puzzles_that_the_old_release_makes_after_an_upgrade_are_found, 2)
{
    copy_says("load first-cut\nmove 0e1w");
    char *twin = string_printf("%s.v1", sandbox_find(ONLY_GAME));
    char *bookmark = memory_string(sandbox_read("state/rainyard/last-1"));
    copy_files(FIXTURES "state-1-own/games/*", strlen(FIXTURES "state-1-own"), "state/rainyard");
    sandbox_write("state/rainyard/last-1",
                  _i ? bookmark : sandbox_read(FIXTURES "state-1-own/last-1"));
    if (_i)
        sandbox_write(twin, "");
    copy_start(&app);
    ck_assert_uint_eq(own_puzzles_count(&app.session.store.own), 5);
    say(&app, "remove mine-1");
    app_free(&app);
    copy_start(&app);
    ck_assert_uint_eq(own_puzzles_count(&app.session.store.own), 4);
    app_free(&app);
    free(bookmark);
    free(twin);
}

TEST(a_configuration_a_script_and_a_handed_game_of_format_1_work)
{
    sandbox_write("config/rainyard/config", sandbox_read(FIXTURES "files-1/config"));
    sandbox_write("game", sandbox_read(FIXTURES "files-1/wye.game"));
    assert_contains(copy_says("set speed\nbind z"), "speed is 5.\nz runs undo 5.\n");
    assert_contains(copy_says("load game"), "Solved in 3 moves");
    app_init(&app, MODE_SCRIPT);
    ck_assert(script_open(&app, FIXTURES "files-1/lesson.txt", &(Error){}));
    while (script_run_line(&app))
        app_settle(&app);
    ck_assert_str_eq(text_string(&app.complaints), "");
    assert_contains(text_string(&app.output), "And one large one?");
    app_free(&app);
}

TEST(a_state_folder_of_format_2_opens)
{
    install_state(FIXTURES "state-2");
    start();
    say(&app, "tree");
    assert_contains(say(&app, "set speed\nbind z"), "speed is 6.\nz runs hint.\n");
    assert_label(progress_name_daily(&app.session), "daily-yard-2027-01-05");
    assert_contains(say(&app, "calendar 2027-01"), "daily-weather-2027-01-04: 3 stars\n"
                                                   "daily-yard-2027-01-05: 1 star\n");
    ck_assert_int_eq(progress_longest_streak(&app.session), 2);
    assert_contains(say(&app, "endless inglenook"), "level 2.");

    ck_assert_uint_eq(own_puzzles_count(&app.session.store.own), 3);
    assert_contains(say(&app, "load twins"), "Yard: My Twins. My note.");
    assert_contains(say(&app, "load ladder"), "You have a draft");
    load_own("Rained Off (edited)");
    ck_assert(app.session.game->origin && app.session.game->supplied);
    say(&app, "load second-lap");
    ck_assert_str_eq(app.session.game->marks, "..78");
    assert_contains(say(&app, "load the-wye"), "in a loaded game");
    assert_contains(say(&app, "load corner-tour\ntree"), "start N1 W1 (here)\n");
    ck_assert(!app.session.game->aided && game_credit(app.session.game) == CREDIT_HELPED);
    say(&app, "load quayside\nrestart\nmove 3E-1-1E"); /* which a hint has shown */
    ck_assert_int_eq(game_credit(app.session.game), CREDIT_HELPED);
    assert_contains(say(&app, "bind"), "F5         undo\nF5         zoom out (search)\n");
    app_free(&app);
}
