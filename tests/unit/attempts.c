/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A record tells the truth about one attempt. */
#include <stdlib.h>

#include "app/open.h"
#include "base/memory.h"
#include "unit/copy.h"

#define PAR_LINE "move N1 W1 E2 S2 W2 ."

static App app;

static const char *start(const char *commands)
{
    copy_start(&app);
    return say(&app, commands);
}

/* Ends the copy, and returns the record of its puzzle as the next one reads it. */
static Record record_after_restart(void)
{
    const uint64_t fingerprint = app.session.game->fingerprint;
    app_free(&app);
    copy_start(&app);
    const Record *found = session_record_of(&app.session, fingerprint);
    const Record record = found ? *found : NO_RECORD;
    app_free(&app);
    return record;
}

TEST(a_warning_in_an_introductory_puzzle_is_no_help)
{
    assert_contains(start("load corner-tour\nmove . ."), "Dead end");
    say(&app, "undo 2\n" PAR_LINE);
    ck_assert_int_eq(record_after_restart().unaided, 5);
}

LOOP_TEST(elsewhere_a_warning_comes_only_if_it_is_asked_for_and_is_help, 2)
{
    start(_i ? "set warn on" : "");
    const char *said = say(&app, "load corner-tour\nfestival 7 6\nmove . .");
    ck_assert_int_eq(strstr(said, "Dead end") != nullptr, _i);
    ck_assert_int_eq(app.session.game->aided, _i);
    app_free(&app);
}

LOOP_TEST(looking_back_at_a_win_leaves_it_unaided, 4)
{
    static const char *const looks[] = {"back", "evaluate", "undo 3\nwhy", "goto 0\nsolve"};
    assert_contains(start("load first-cut\nmove 0e1w 0e1w"), "unaided");
    say(&app, looks[_i]);
    assert_contains(say(&app, "goto 0\nmove 0e1w 0e1w"), "unaided");
    ck_assert_int_eq(record_after_restart().unaided, 2);
}

TEST(a_restart_begins_an_attempt_that_has_had_no_help)
{
    start("load corner-tour\nevaluate\nmove N1");
    say(&app, "restart");
    app_free(&app);
    assert_contains(start("load corner-tour\n" PAR_LINE), "unaided");
    ck_assert_int_eq(record_after_restart().unaided, 5);
}

LOOP_TEST(help_is_not_shaken_off, 7)
{
    static const char *const tries[] = {
        "solve\nrestart\nmove 0e21w",
        "hint\nrestart\nmove 0e21w",
        "hint\nhint\nrestart\nredo",
        "evaluate\nmove 0e21w\ngoto 0\nsolve\nrestart\nmove 0e21w",
        "move 0e1w\nwhy\nrestart\nundo\nmove 0e1w",
        "link 0W 1E\nsolve\ngoto 0\nundo\nmove 0e21w",
        "evaluate\nlink 0W 1E\nmove 0e21w",
    };
    start("load first-cut");
    say(&app, tries[_i]);
    const Record record = record_after_restart();
    ck_assert(record.best != NO_SCORE && record.unaided == NO_SCORE);
}

LOOP_TEST(a_move_that_was_shown_but_is_not_in_the_tree_stays_help, 5)
{
    static const char *const looks[] = {
        "hint",
        "hint\nmove 0e1w\nhint",
        "hint\nrestart\nlink 0W 1E",
        "hint\nrestart\nedit", /* which writes the file afresh */
        "solve\nprune\nrestart\nedit",
    };
    copy_set_editor("sed 's/First Cut/Mine/' \"$1\" >\"$1.new\" && mv \"$1.new\" \"$1\"");
    start("load first-cut");
    say(&app, looks[_i]);
    app_free(&app);
    start("");
    ck_assert(open_last(&app));
    assert_contains(say(&app, "restart\nmove 0e21w"), "with help");
    ck_assert_int_eq(record_after_restart().unaided, NO_SCORE);
}

TEST(a_hint_does_not_take_over_a_move_that_the_player_had_found)
{
    start("load corner-tour\nmove N1\nundo");
    assert_contains(say(&app, "hint"), "Hint: N1");
    assert_contains(say(&app, "restart\n" PAR_LINE), "unaided");
    app_free(&app);
}

LOOP_TEST(quitting_does_not_end_an_attempt, 5)
{
    static const char *const helps[] = {"nudge", "evaluate", "why", "back", "search --paused"};
    start("load first-cut");
    say(&app, helps[_i]);
    app_free(&app);
    assert_contains(start("load first-cut\nmove 0e21w"), "with help");
    app_free(&app);
}

TEST(a_repair_that_the_solver_chose_stays_aided)
{
    start("load fair-week\nrelax");
    app.session.game->supplied = true;
    const uint64_t original = app.session.game->origin;
    app_free(&app);
    start("");
    ck_assert(open_last(&app) && app.session.game->supplied &&
              app.session.game->origin == original);
    assert_contains(say(&app, "next"), "Midsummer");
    app_free(&app);
}

TEST(an_edit_remembers_where_it_came_from_before_any_move)
{
    start("load twins");
    const uint64_t original = app.session.game->fingerprint;
    say(&app, "link 0W 1W");
    app_free(&app);
    start("");
    ck_assert(open_last(&app) && app.session.game->origin == original);
    app_free(&app);
}

LOOP_TEST(the_win_of_someone_else_is_not_yours, 2)
{
    App friend;
    app_init(&friend, MODE_SCRIPT);
    say(&friend, "load corner-tour\n" PAR_LINE "\nsave gift");
    app_free(&friend);
    assert_lacks(start("load gift"), "unaided");
    say(&app, _i ? "restart\n" PAR_LINE : "undo\nredo");
    const Record record = record_after_restart();
    ck_assert_int_eq(record.best, _i ? 5 : NO_SCORE);
    ck_assert_int_eq(record.unaided, NO_SCORE);
}

TEST(a_lesson_leaves_games_records_and_settings_alone)
{
    start("load corner-tour\nmove N1");
    char *before = memory_string(sandbox_read(sandbox_find(ONLY_GAME)));
    say(&app, "lesson depth-first");
    ck_assert_int_eq(app_tree(&app)->size, 1);
    assert_contains(say(&app, "set speed 7\nload first-cut\nmove 0e21w\nlink 0W 1E"), "Solved");
    say(&app, "load corner-tour\n" PAR_LINE "\ngoto 1\nprune");
    app_interrupt(&app);
    app_settle(&app);
    assert_contains(say(&app, "tree\nset speed"), "start N1 (here)\nspeed is 3");
    ck_assert_str_eq(sandbox_read(sandbox_find(ONLY_GAME)), before);
    ck_assert(app.session.store.own.count == 0 && app.session.store.preferences.count == 0);
    ck_assert_int_eq(record_after_restart().best, NO_SCORE);
    free(before);
}
