/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The weather's planner, and the amending of festivals, by key and by mouse. */
#include "screen/player.h"

#define DELETE "\033[3~"

/* `row` counts the places from NW. The planner must start on day 1. */
static const char *click_cell(int day, int row)
{
    return click_near("day   1", 3 + 3 * day, 1 + row);
}

TEST(a_plan_is_pencilled_by_key_kept_and_played)
{
    play("second-lap");
    press("\t", "Pencil: where on day 2?");
    press("7", "Day 2: C to NW is not a straight line.");
    press("\1778793.1", "Pencilled to day 7: 5 moves so far.");
    see("day 1 of 13");
    press(LEFT LEFT DELETE, "Pencilled to day 5");
    press(DOWN DOWN "\r", "Pencilled to day 7");
    press(END "0", "where on day 13?");
    quit();
    play("second-lap");
    press("f", "day 7 of 13 · moved 5");
    press("\t..793." ESC, "These marks win, in 8 moves.");
    press_until_gone("", "Pencil:");
    press("f", "Solved in 8 moves: par, unaided!");
}

TEST(undo_takes_the_pencil_back_with_the_mark)
{
    play("second-lap");
    press("\t8793", "where on day 6?");
    press("uu", "where on day 4?");
    see("Pencilled to day 3");
    press("r", "where on day 5?");
    see("Pencilled to day 4");
    press("..", "Every place would break a rule.");
}

TEST(a_plan_typed_without_the_pencil_is_told_of_it)
{
    play("second-lap");
    press("87", "day 3 of 13");
    press("3", "never diagonally; to pencil a plan, press Tab");
    press("0", "as on a keypad; to pencil a plan, press Tab");
}

TEST(the_mouse_pencils_and_leaves_the_puzzle_alone)
{
    play("second-lap");
    press(click_cell(2, 1), "Pencilled to day 2: 1 move so far.");
    press(click_cell(3, 8), "Day 3: N to SE is not a straight line.");
    press_until_gone(click_cell(3, 8), "straight line");
    press("\033[<0;14;14M\033[<32;17;14M\033[<32;20;13M\033[<0;20;13m", "to day 5: 2 moves");
    press(":load corner-tour\r", "day 1 of 7");
    press(click_near("day 3", 6, 1), "○ ○");
    press(click_near("day 2 ", 0, 1), "Day 2: C to NW is not a straight line.");
    assert_lacks(screen(), "edited");
}

TEST(the_planner_pages_through_a_long_schedule)
{
    play("the-long-summer");
    press(PAGE_DOWN, "40 41 42");
    press_until_gone("\t" HOME, "40 41 42");
    press(PAGE_DOWN PAGE_DOWN PAGE_DOWN, "where on day 23?");
    see("35 36 37");
}

TEST(the_pencil_gives_way_to_a_hint_and_comes_back)
{
    play("second-lap");
    press("\t" END, "where on day 13?");
    press("t", "Where does it rain on day 2?");
    press("\t", "Pencil: where on day 2?");
    press("w", "A plan exists");
    press(ESC, "Pencil: where on day 2?");
}

TEST(areas_have_numbers_only_while_something_speaks_of_them)
{
    play("first-drops");
    assert_lacks(screen(), "10");
    press("2", "areas 10 and 11");
    press_until_gone(ESC, "10");
    press("w", "16");
}

TEST(festivals_are_cancelled_in_a_mode_of_their_own)
{
    play("fair-week");
    see("m cancel one");
    press("m", "Festivals of day 3");
    press("\r", "1 cancelled · fewest 1");
    press(click_cell(5, 0), "Held in areas 4 and 13.");
    press(click_near("★", 0, 0), "2 cancelled");
    press(LEFT LEFT "\r", "1 cancelled");
    press("m8779", "day 5 of 10");
    press("31...", "1 festival cancelled: the fewest, unaided!");
}

TEST(a_newcomers_first_enter_is_not_refused)
{
    play("first-drops");
    press("\r", "day 2 of 3");
}
