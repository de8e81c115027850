/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The home screen and the calendar. */
#include "base/date.h"
#include "screen/player.h"

#define SMALL_YARD "2 1\r0E 1W\rxyz\r-\r-\rxyz\r"

TEST(home_shows_the_progress_and_leads_into_a_group_and_back)
{
    play("first-drops");
    press(UP "\r.", "Next: Stay Put");
    see("Weather: 1 of 27 won");
    press("o", "━·······  1 of 27");
    press("\r", "Rained Off         impossible");
    see("★★★ First Drops");
    press(ESC, "Your puzzles");
    press(HOME "\r", "day 1 of 5");
    press(":list 3\r", "← home");
    press("\r", "Weather  Long Jump");
}

TEST(a_click_selects_a_row_and_another_chooses_it)
{
    play(nullptr);
    press(click_near("0 of 27", 0, 0), "Corner Tour");
    press(click_near("0 of 27", 0, 0), "rainyard  Weather");
    press(click_near("Corner Tour", 0, 0), "7 days · par 5");
    press(click_near("Corner Tour      ", 0, 1), "One Way Round");
}

TEST(the_filter_takes_every_letter_and_suggests_what_is_near)
{
    play("first-drops");
    press("/quay", "Quayside");
    assert_lacks(screen(), "Mirror");
    press("?", "Help");
    press(ESC, "/quay");
    press("\025image MIR", "Mirror Image");
    press("\025mirorr", "Did you mean");
    see("Mirror Image");
    press("\025dayly-yard", "Did you mean");
    see("Yard");
    press("zzz\r", "Nothing matches.\n");
    press(ESC, "Your puzzles");
    press("/daily-weather-2024-02-29", "Thursday 29 February 2024");
    press("\r", "Daily Weather, 2024-02-29");
}

TEST(a_daily_is_one_key_down_and_shows_in_the_calendar)
{
    play(nullptr);
    press(DOWN "\r", "Daily Weather, ");
    press("o", "Your puzzles");
    assert_lacks(screen(), "begun");
    press("\r:hint\r", "Hint");
    press(":hint\r", "day 2 of");
    play(nullptr);
    press("o", "begun");
    press(":set speed 7\r\rs", "1-day streak");
    press("o", "★☆☆");
    press("\r", "Daily Yard, ");
    press(":load daily-weather\ro", "Next: today's Yard");
    press(":calendar\r", "W··");
    press(":calendar 2024-03-31\r", "Sunday 31 March 2024");
    press("\033[5~", "Thursday 29 February 2024");
    press(UP LEFT, "Wednesday 21 February 2024");
    press(click_near(" 13 ", 1, 0), "Tuesday 13 February 2024");
    press("\r", "Daily Weather, 2024-02-13");
    press("o\r", "February 2024");
    press(ESC, "Your puzzles");
}

TEST(a_fresh_deal_is_one_key_away)
{
    play(nullptr);
    press("d", "Made 1 puzzle");
    press("o" HOME "\t\t\t" DOWN DOWN, "d fresh deal");
    press("\r" HOME, "The cars are shuffled");
    press("\r", "Made 1 puzzle");
}

TEST(a_lesson_comes_back_to_the_one_after_it)
{
    play(nullptr);
    press(END UP "\r" DOWN "\r", "Lesson 2");
    press(ESC, "rainyard  Lessons");
    press("\r", "Lesson 3");
}

TEST(the_calendar_offers_no_day_after_today)
{
    play(nullptr);
    const int today = date_today();
    press(":calendar 9999-01\r" RIGHT DOWN LEFT, date_in_words(today - 1).text);
}

TEST(own_puzzles_are_listed_newest_first_and_can_be_removed)
{
    play("first-drops");
    press(PASTE("# Older\r" SMALL_YARD), "Older");
    press("0e31w", "Solved");
    press(PASTE("# Newer\r1\r1000000000000001\r"), "Newer");
    play("twins");
    press("o" END "\r" DOWN, "Won in 1, unaided");
    see("★★★ Older");
    press_until_gone(UP "\033[3~", "Newer");
    press("\r", "Solved in 1 move");
}

TEST(the_data_sets_of_an_open_file_come_first)
{
    sandbox_write("two", "1\n0000000000000001\n# Second\n1\n1000000000000000\n");
    play("two");
    press("o", "Weather 1");
    press(LEFT, "Your puzzles");
    press(RIGHT DOWN "\r", "Weather  Second");
}

LOOP_TEST(a_pasted_code_opens_and_plays_no_keys, 4)
{
    static const char *const forms[] = {"%s", PASTE("%s"), ":" PASTE("%s"),
                                        "rainyard · Twins · %s\r"};
    play("twins");
    press(":export code code\r", "Wrote");
    play("first-drops");
    Text keys = {};
    const char *code = sandbox_read("code");
    const char *place = strstr(forms[_i], "%s");
    text_printf(&keys, "%.*s%.*s%s", (int)(place - forms[_i]), forms[_i], (int)strlen(code) - 1,
                code, place + 2);
    press(text_string(&keys), "Yard  Twins");
    text_free(&keys);
    press(":load first-drops\r", "day 1 of 3");
}

LOOP_TEST(home_and_the_calendar_fall_asleep, 2)
{
    play(nullptr);
    press(_i ? ":calendar\r" : DOWN, " · par ");
    wait_until_asleep();
}

LOOP_TEST(a_shell_takes_a_shared_line_as_it_is_or_in_quotes, 2)
{
    sandbox_write("odd", "# Jo's (own) --yard; $x #1 <b>\n2 1\n0E 1W\nxyz\n-\n-\nxyz\n");
    play("odd");
    static const char line[] = "rainyard · Jo’s own yard x 1 b · ";
    press("y", line);
    press(ESC ":export code code\r", "Wrote");
    start_shell();
    Text keys = {};
    text_printf(&keys, _i ? "exec $PROGRAM \"%s$(cat code)\"\r" : "exec $PROGRAM %s$(cat code)\r",
                _i ? line : strchr(line, ' '));
    type(text_string(&keys), "Yard");
    text_free(&keys);
    see("par 1");
}

TEST(the_filter_finds_impossible_puzzles_and_puts_whole_words_first)
{
    play("first-drops");
    press("/imposs", "Rained Off");
    assert_lacks(screen(), "Stay Put");
    press("\025Ring", "False Spring");
    press("\r", "  The Ring");
    assert_lacks(screen(), "False Spring");
}

TEST(what_the_user_made_comes_before_what_was_only_played)
{
    play("first-drops");
    press(PASTE("# Same\r" SMALL_YARD), "Same");
    press(PASTE("# Same\r1\r1000000000000001\r"), "Weather  Same");
    press(":endless weather\r:solve\r", "Solved");
    press(":load rained-off\r", "impossible");
    press(":relax\r", "(edited)");
    play("twins");
    press("o" END "\r", "Same #2");
    const char *played = strstr(screen(), "Played");
    ck_assert_ptr_nonnull(played);
    assert_contains(played, "Endless Weather");
    assert_contains(played, "Rained Off (edited)");
    assert_lacks(played, "Same");
}
