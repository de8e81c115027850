/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Nothing is lost. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "app/open.h"
#include "base/memory.h"
#include "unit/copy.h"

static long size_of(const char *path)
{
    struct stat status = {};
    ck_assert(path && stat(path, &status) == 0);
    return status.st_size;
}

TEST(a_puzzle_resumes_from_whatever_file_has_it)
{
    copy_says("load first-cut\nmove 0e1w 0e1w\nundo 2\nmove 0e31w\nvariation");
    sandbox_write("typed", "2,1\r\n1w 0e\r\nabc\r\n-\r\na\r\nbc\r\n");
    assert_contains(copy_says("load typed\ntree"),
                    "start\n  1. 0E-1-1W (here) 0E-1-1W\n1. 0E-3-1W\n");
}

LOOP_TEST(the_last_game_comes_back_wherever_it_came_from, 4)
{
    static const char *const openings[] = {"load corner-tour", "load two:2",
                                           "new weather --seed 1 --level easy",
                                           "load corner-tour\nfestival 7 6"};
    sandbox_write("two",
                  "1\n0000000000000000\n3\n0000000000000000\n0000000000000000\n0000000000000001\n");
    App app;
    app_init(&app, MODE_LINES);
    say(&app, openings[_i]);
    say(&app, "hint\nhint");
    const uint64_t fingerprint = app.session.game->fingerprint;
    app_free(&app);
    app_init(&app, MODE_LINES);
    ck_assert(open_last(&app));
    ck_assert(app.session.game->fingerprint == fingerprint && app.session.game->aided);
    ck_assert_int_eq(app_tree(&app)->cursor->depth, 1);
    app_free(&app);
}

TEST(a_change_adds_as_little_to_a_long_game_as_to_a_short_one)
{
    App app;
    app_init(&app, MODE_LINES);
    say(&app, "load first-cut\nmove 0e31w");
    long growth[2];
    for (int round = 0; round < 2; round++) {
        const long before = size_of(sandbox_find(ONLY_GAME));
        say(&app, "move 1w30e 0e31w");
        growth[round] = size_of(sandbox_find(ONLY_GAME)) - before;
        for (int i = 0; i < 500; i++)
            say(&app, "move 1w30e 0e31w");
    }
    ck_assert(growth[0] > 0 && growth[1] == growth[0]);
    app_free(&app);
}

TEST(a_file_that_is_mostly_undo_and_redo_is_shortened)
{
    App app;
    app_init(&app, MODE_LINES);
    say(&app, "load corner-tour\nmove N1 W1");
    for (int i = 0; i < 600; i++)
        say(&app, "undo\nredo");
    app_free(&app);
    assert_contains(copy_says("load corner-tour\nmove E2"), "Day 4 of 7");
    ck_assert_int_lt(size_of(sandbox_find(ONLY_GAME)), 1000);
    assert_contains(copy_says("load corner-tour\ntree"), "start N1 W1 E2 (here)");
}

TEST(two_copies_on_one_puzzle_lose_nothing)
{
    App one;
    App two;
    app_init(&one, MODE_LINES);
    app_init(&two, MODE_LINES);
    say(&one, "load corner-tour\nmove N1");
    say(&two, "load corner-tour\nmove W1 E2 S2 W2 .");
    say(&one, "move E1\ngoto 1\nprune\nmove S1");
    say(&one, "load first-cut\nmove 0e21w");
    app_free(&one);
    app_free(&two);
    const char *said = copy_says("load corner-tour\ntree\nlist");
    assert_contains(said, "1. N1 W1 E2 S2 W2 .\n1. S1 (here)");
    assert_contains(said, "7 days, par 5, best 5 unaided");
    assert_contains(said, "3 cars, par 1, best 1 unaided");
}

TEST(a_game_can_be_handed_to_someone_else)
{
    App giver;
    app_init(&giver, MODE_SCRIPT);
    say(&giver, "load corner-tour\nmove N1 W1\nundo\nmove E1\nsave gift");
    app_free(&giver);
    ck_assert_ptr_null(sandbox_find("state"));
    copy_says("load corner-tour\nmove S1");
    assert_contains(copy_says("load gift\ntree"), "  1. S1\n1. N1\n  2. W1\n2. E1 (here)");
    assert_contains(copy_says("load corner-tour\ntree"), "2. E1 (here)");
}

TEST(a_save_that_is_cut_anywhere_is_reported_and_kept)
{
    copy_says("load first-cut\nmove 0e1w\nmove 0e1w");
    char *path = memory_string(sandbox_find(ONLY_GAME));
    char *whole = memory_string(sandbox_read(path));
    for (int length = (int)strlen(whole) - 2; length >= 0; length -= 3) {
        char *cut = string_printf("%.*s", length, whole);
        const char *last_line = strrchr(cut, '\n');
        sandbox_write(path, cut);
        const char *said = copy_says("load first-cut\ngoto 0\nmove 0e31w");
        const char *kept = sandbox_find("state/rainyard/games/*.damaged");
        /* A cut between two changes leaves a whole, earlier game. */
        if (kept) {
            assert_contains(said, "damaged");
            ck_assert_str_eq(sandbox_read(kept), cut);
            remove(kept);
        } else {
            ck_assert(last_line && strstr(cut, "\nat ") &&
                      (!last_line[1] || string_starts_with(last_line, "\nat ")));
        }
        said = copy_says("load first-cut\ntree");
        assert_lacks(said, "damaged");
        assert_contains(said, "0E-3-1W (here)");
        free(cut);
    }
    free(whole);
    free(path);
}

TEST(a_save_from_a_newer_version_is_left_alone)
{
    static const char newer[] = "rainyard game 3\nwho knows\n";
    copy_says("load first-cut");
    sandbox_write(sandbox_find(ONLY_GAME), newer);
    assert_contains(copy_says("load first-cut\nmove 0e1w"), "format 3, from a newer rainyard");
    ck_assert_str_eq(sandbox_read(sandbox_find(ONLY_GAME)), newer);
    assert_contains(copy_says("load first-cut\ntree"), "0E-1-1W (here)");
}

/* Release 1.0.0 cannot read today's format, so it saves beside such a file. */
TEST(moves_that_an_older_release_saved_beside_a_game_are_added_once)
{
    static const char old_game[] = "rainyard game 1\n2 1\n0E 1W\nabc\n-\na\nbc\nat start start\n"
                                   "play start 0E-2-1W\nat c74311bb136e2056 c74311bb136e2056\n";
    copy_says("load first-cut\nmove 0e1w");
    char *older = string_printf("%s.v1", sandbox_find(ONLY_GAME));
    sandbox_write(older, old_game);
    assert_contains(copy_says("load first-cut"), "an older rainyard");
    const char *said = copy_says("load first-cut\ntree\nprune");
    assert_contains(said, "0E-1-1W");
    assert_contains(said, "0E-2-1W (here)");
    assert_lacks(said, "an older rainyard");
    assert_lacks(copy_says("load first-cut\ntree"), "0E-2-1W");
    ck_assert_str_eq(sandbox_read(older), old_game);
    free(older);
}

TEST(a_full_disk_gives_one_notice_and_is_caught_up_with)
{
    App app;
    app_init(&app, MODE_LINES);
    say(&app, "load corner-tour");
    copy_limit_files(size_of(sandbox_find(ONLY_GAME)) + 5);
    const char *said = say(&app, "move N1\nmove W1\nmove E2");
    copy_limit_files(-1);
    const char *notice = strstr(said, "not being saved");
    ck_assert(notice && !strstr(notice + 1, "not being saved"));
    say(&app, "move S2");
    app_free(&app);
    said = copy_says("load corner-tour\ntree");
    assert_contains(said, "start N1 W1 E2 S2 (here)");
    assert_lacks(said, "damaged");
}

TEST(play_goes_on_with_no_state_folder)
{
    sandbox_write("state", "a file, where a folder should be");
    const char *said =
        copy_says("load first-cut\nmove 0e1w\nload twins\nload first-cut\nmove 0e1w");
    const char *notice = strstr(said, "not being saved");
    ck_assert(notice && !strstr(notice + 1, "not being saved"));
    assert_contains(said, "Solved in 2 moves");
}

TEST(a_damaged_record_costs_no_other)
{
    sandbox_write("state/rainyard/records-1",
                  "00000000000000a1 5 unaided\n00000\n00000000000000b2 7 aided\n");
    Records records;
    Error error;
    records_init(&records);
    ck_assert(!records_load(&records, &error));
    assert_contains(error.message, "records-1:2: ");
    ck_assert_int_eq(records_find(&records, 0xA1)->unaided, 5);
    ck_assert_int_eq(records_find(&records, 0xB2)->best, 7);
    records_free(&records);
}

TEST(the_moves_of_a_very_long_saved_game_are_loaded)
{
    App app;
    copy_says("new weather --seed 1 --days 10001\nhint\nhint\nsave long");
    sandbox_write("state/rainyard/last-1", "");
    remove(sandbox_find(ONLY_GAME));
    app_init(&app, MODE_SCREEN);
    Error error;
    ck_assert(open_ref(&app, "long", &error));
    ck_assert_int_eq(app_tree(&app)->cursor->depth, 1);
    app_free(&app);
}

TEST(a_rescue_brings_back_newer_marks_and_a_win_that_was_left_behind)
{
    App app;
    copy_start(&app);
    say(&app, "load corner-tour\npencil 2 N");
    copy_limit_files(0);
    say(&app, "pencil 2 W\nmove N1 W1 E2 S2 W2 .\nrestart");
    char *marks = memory_string(app.session.game->marks);
    copy_limit_files(-1);
    Error error;
    ck_assert(store_rescue(&app.session.store, "rescued", &error));
    copy_limit_files(0);
    app_free(&app);
    copy_limit_files(-1);

    copy_start(&app);
    say(&app, "load rescued/weather-1.game");
    ck_assert_str_eq(app.session.game->marks, marks);
    ck_assert_int_eq(app_tree(&app)->cursor->depth, 0);
    ck_assert_int_eq(session_record_of(&app.session, app.session.game->fingerprint)->unaided, 5);
    free(marks);
    app_free(&app);
}

TEST(a_game_that_is_saved_beside_a_newer_one_is_found_again)
{
    copy_says("new yard --seed 1\nhint\nhint");
    sandbox_write(sandbox_find(ONLY_GAME), "rainyard game 99\n");
    copy_says("new yard --seed 1\nhint\nhint");
    App app;
    copy_start(&app);
    say(&app, "load mine-1");
    ck_assert(app.session.game && app_tree(&app)->cursor->depth == 1);
    app_free(&app);
}
