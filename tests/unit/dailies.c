/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Dailies, the streak, endless play, and what comes next. */
#include <stdio.h>
#include <stdlib.h>

#include "app/next.h"
#include "app/open.h"
#include "base/date.h"
#include "command/keys.h"
#include "game/solution.h"
#include "session/progress.h"
#include "unit/copy.h"

static App app;

static void restart(void)
{
    app_free(&app);
    copy_start(&app);
}

/* As a player who needs no help would. Returns what the win says. */
static const char *win_at_par(void)
{
    const Puzzle *puzzle = app_puzzle(&app);
    Solution best = solution_find(puzzle, puzzle->start, ALGORITHM_BEST, true, AMPLE);
    Text command = {};
    text_add(&command, "move");
    for (size_t i = 0; i < best.plan.count; i++)
        text_printf(&command, " %s", puzzle->kind->name_move(best.plan.moves[i]).text);
    const char *said = say(&app, text_string(&command));
    text_free(&command);
    solution_free(&best);
    return said;
}

static const char *win_daily(int day)
{
    say(&app, label_printf("load daily-weather-%s", date_label(day).text).text);
    return win_at_par();
}

static int day_of(const char *date)
{
    int day = 0;
    ck_assert(date_parse(date, &day));
    return day;
}

TEST(dates_are_counted_as_the_calendar_has_them)
{
    ck_assert_int_eq(day_of("1970-01-01"), 0);
    ck_assert_int_eq(day_of("2027-03-01"), 20878);
    ck_assert(day_of("0001-01-01") == DATE_FIRST && day_of("9999-12-31") == DATE_LAST);
    assert_label(date_in_words(day_of("2028-02-29")), "Tuesday 29 February 2028");
    for (int day = DATE_FIRST; day <= DATE_LAST; day += 997)
        ck_assert_int_eq(day_of(date_label(day).text), day);
    static const char *const wrong[] = {"2027-02-29", "2100-02-29", "2027-13-01",  "2027-04-31",
                                        "2027-3-1",   "0000-01-01", "2027-03-01x", ""};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        ck_assert_msg(!date_parse(wrong[i], &(int){}), "%s", wrong[i]);
}

TEST(a_streak_is_a_run_of_days_with_a_win_and_lasts_until_a_whole_day_is_missed)
{
    const int monday = day_of("2024-02-26");
    copy_start(&app);
    for (int day = monday; day < monday + 7; day++)
        if (day != monday + 4)
            win_daily(day);
    say(&app, "load daily-weather-2024-03-01");
    restart();
    ck_assert_int_eq(progress_streak(&app.session, monday + 6), 2);
    ck_assert_int_eq(progress_streak(&app.session, monday + 7), 2);
    ck_assert_int_eq(progress_streak(&app.session, monday + 8), 0);
    assert_contains(say(&app, "calendar 2024-03"), "March 2024: no streak · longest 4.\n"
                                                   "daily-weather-2024-03-02: 3 stars\n");
    win_daily(monday + 4);
    ck_assert_int_eq(progress_streak(&app.session, monday + 7), 7);
    ck_assert_int_eq(app.session.store.own.count, 0);
    app_free(&app);
}

TEST(a_change_of_time_zone_or_a_wrong_clock_loses_no_history)
{
    setenv("TZ", "EAST-14", 1);
    const int east = date_today();
    copy_start(&app);
    for (int day = east - 3; day <= east; day++)
        win_daily(day);
    setenv("TZ", "WEST12", 1);
    restart();
    ck_assert_int_lt(date_today(), east + 1);
    assert_contains(say(&app, "load daily-weather"), "4-day streak");
    win_daily(0);
    win_daily(DATE_LAST);
    restart();
    assert_contains(say(&app, "calendar 9999-12"), "4-day streak.\ndaily-weather-9999-12-31: 3");
    app_free(&app);
}

LOOP_TEST(a_daily_that_could_not_be_saved_comes_back_with_its_game, 2)
{
    sandbox_write(_i ? "state/rainyard/rounds-1/in-the-way" : "state", "");
    copy_start(&app);
    say(&app, "load daily-weather-2024-02-26");
    ck_assert(!session_is_unsaved(&app.session));
    win_at_par();
    ck_assert(session_is_unsaved(&app.session));
    say(&app, "quit rescued");
    app_free(&app);
    ck_assert_int_eq(rename("state", "broken"), 0);
    copy_says("load rescued/weather-1.game");
    assert_contains(copy_says("calendar 2024-02"), "daily-weather-2024-02-26: 3 stars");
}

TEST(a_shared_daily_opens_as_that_daily)
{
    copy_start(&app);
    win_daily(day_of("2024-02-26"));
    Text line = {};
    text_add(&line, say(&app, "share"));
    assert_contains(text_string(&line), "rainyard · daily-weather-2024-02-26 · ★★★ ");
    app_free(&app);
    setenv("XDG_STATE_HOME", "/dev/null", 1);
    copy_start(&app);
    keys_submit(&app, text_string(&line));
    assert_label(progress_name_daily(&app.session), "daily-weather-2024-02-26");
    text_free(&line);
    app_free(&app);
}

TEST(next_leads_through_a_days_puzzles_then_to_the_next_day_and_at_last_to_endless_play)
{
    copy_start(&app);
    const int today = date_today();
    Error error;
    ck_assert(open_daily(&app, group_series_after(nullptr), today - 1, &error));
    for (int day = today - 1; day <= today; day++)
        for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));) {
            SeriesPuzzle daily;
            ck_assert(progress_daily_is_open(&app.session, &daily) && daily.day == day);
            assert_contains(win_at_par(), "'next' opens ");
            say(&app, "next");
        }
    ck_assert_ptr_nonnull(endless_open_group(&app.session));
    app_free(&app);
}

TEST(a_win_in_the_collection_tells_the_progress_and_what_is_next)
{
    copy_start(&app);
    say(&app, "load first-drops");
    assert_contains(win_at_par(), "Weather: 1 of 27 won.\n'next' opens Stay Put.\n");
    app_free(&app);
}

TEST(endless_play_follows_the_results_across_restarts)
{
    copy_start(&app);
    assert_contains(say(&app, "endless weather"), "Endless Weather, level 1.");
    assert_contains(win_at_par(), "Up to level 2 of ");
    for (int level = 2; level < 5; level++) {
        restart();
        assert_contains(say(&app, "endless weather"), label_printf("level %d.", level).text);
        win_at_par();
    }
    assert_contains(say(&app, "next"), "level 5.");
    const uint64_t skipped = app.session.game->fingerprint;
    assert_contains(say(&app, "next"), "level 5.");
    const uint64_t unfinished = app.session.game->fingerprint;
    restart();
    say(&app, "endless weather");
    ck_assert(skipped != unfinished && app.session.game->fingerprint == unfinished);
    assert_contains(say(&app, "hint\nhint\nnext"), "level 4.");
    assert_contains(say(&app, "solve"), "Back to level 3 of ");
    app_free(&app);
}

TEST(a_player_of_dailies_is_told_of_new_ones)
{
    static const char *const openings[] = {"load twins", "load daily-weather-2024-02-26",
                                           "load daily-weather"};
    for (int i = 0; i < 3; i++) {
        copy_says(openings[i]);
        copy_start(&app);
        open_last(&app);
        ck_assert_int_eq(strstr(say(&app, "tree"), "Today's puzzles are waiting") != nullptr,
                         i == 1);
        app_free(&app);
    }
}

LOOP_TEST(the_code_of_a_recent_daily_opens_as_that_daily, 4)
{
    const int day = date_today() + 1 - _i;
    const Label name = series_daily_name(group_series_after(nullptr), day);
    app_init(&app, MODE_SCRIPT);
    say(&app, label_printf("load %s\nexport code code", name.text).text);
    app_free(&app);
    copy_start(&app);
    say(&app, "load code");
    const bool recent = _i < 3;
    assert_label(progress_name_daily(&app.session), recent ? name.text : "");
    ck_assert_int_eq(app.session.store.own.count, !recent);
    app_free(&app);
}

TEST(previous_retraces_next_among_dailies)
{
    copy_start(&app);
    say(&app, "load daily-weather-2024-02-26");
    assert_contains(say(&app, "next\nnext\nnext"), "Daily Weather, 2024-02-27");
    assert_contains(say(&app, "previous"), "Daily Inglenook, 2024-02-26");
    win_at_par();
    assert_contains(say(&app, "next"), "Daily Weather, 2024-02-26");
    assert_contains(say(&app, "previous"), "Daily Inglenook, 2024-02-26");
    assert_contains(say(&app, "previous"), "Daily Yard, 2024-02-26");
    assert_contains(say(&app, "load daily-inglenook\nnext"), "Endless");
    assert_contains(say(&app, "previous"), "Daily Inglenook");
    app_free(&app);
}
