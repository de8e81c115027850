/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playing a yard, by keys and by mouse. */
#include "screen/player.h"

/* In ASCII, where a car can be told from its goal. */
static void play_plainly(const char *puzzle)
{
    sandbox_write("config/rainyard/config", "set motion off\nset ascii on\n");
    play(puzzle);
}

/* A mouse report at the second character of some text: `button` is 0, or 32 for a drag. */
static Label report_at(const char *text, int button, char up_or_down)
{
    int x = 0;
    int y = 0;
    ck_assert_msg(terminal_locate(&player, text, &x, &y), "no '%s' in:\n%s", text, screen());
    return label_printf("\033[<%d;%d;%d%c", button, x + 2, y + 1, up_or_down);
}

#define press_on(target, shown) press(report_at(target, 0, 'M').text, shown)
#define drag_to(target, shown) press(report_at(target, 32, 'M').text, shown)
#define drop_on(target, shown) press(report_at(target, 0, 'm').text, shown)

TEST(a_yard_is_played_by_arrows_or_by_typing)
{
    play("two-sidings");
    press("\t", "0E-1-2W   push b into siding 2");
    press(LEFT, "0E-2-2W   push a b into siding 2");
    press(RIGHT "\r", "move 1 ");
    press(DOWN, "2W-1-0E   draw b out of siding 2");
    press("0eq", "Move: 0eq");
    press("\1779w", "there is no line 9");
    press("0", "Move: 0");
    press_until_gone(ESC, "Move: 0");
    press("0e1w", "Solved in 2 moves: par");
}

TEST(a_move_that_reverses_cars_says_so)
{
    play("turnabout");
    press(RIGHT, "1W-2-0W   c d leave by 1W and arrive at 0W as d c");
}

TEST(the_rules_go_away_after_the_first_move)
{
    play("two-sidings");
    see("Make every line match its goal. You may type a siding, then how many cars.");
    press_until_gone("\r", "Make every line");
    press("u", "move 0 ");
    assert_lacks(screen(), "Make every line");
}

TEST(the_selection_stays_where_the_work_is)
{
    play("grand-junction");
    press("2e1e", "1E-1-3W");
    play("hump-yard");
    press("2w30e", "0E-1-3W");
    press(":move 0e43w\r", "3W-1-0E");
}

TEST(an_inglenook_move_takes_two_keys)
{
    play_plainly("inglenook-sidings");
    press("1", "into siding 1, and out with how many cars?");
    see("1-3 cars on the locomotive");
    see("1W--o1o---o2o---o3o---o-o");
    press("3", "start  1W-3-0E");
    press("2", "into siding 2");
    press("1", "line 2 is full");
    press("31", "1W-3-0E  0E-2-3W");
    press("21", "the locomotive has 1 car already");
    press("3 ", "0E-2-3W  0E-1-3W");
    press("1w20e", "0E-1-3W  1W-2-0E");
}

TEST(the_arrows_keep_to_moves_that_fit)
{
    play("inglenook-sidings");
    press("12", "0E-1-3W");
    press("\t", "0E-1-1W");
    press(LEFT, "0E-2-1W");
    press("\t", "0E-2-3W");
}

TEST(a_click_on_a_car_and_one_on_a_target_play_the_move_that_fits)
{
    play_plainly("grand-junction");
    press(click_near("_d_", 1, 0), "0W-2-1W");
    press(click_near("2W-", 0, 0), "start  0E-3-2W");
}

TEST(cars_are_dragged_to_their_target)
{
    play_plainly("hump-yard");
    press_on("g_|", "2W-2-0E");
    terminal_send(&player, report_at("goal: empty", 32, 'M').text);
    drop_on("goal: empty", "start  2W-2-0E");
    press_on("b_|", "0E-2-");
    drag_to("1W--", "0E-2-1W");
    drag_to("3W--", "0E-2-3W");
    drop_on("3W--", "start 2W-2-0E  0E-2-3W");
}

TEST(a_drag_from_siding_to_siding_is_two_trips)
{
    play_plainly("inglenook-sidings");
    press_on("c_|", "1W-2-0E");
    terminal_send(&player, report_at("3W--", 32, 'M').text);
    drop_on("3W--", "start 1W-2-0E  0E-2-3W");
}

TEST(more_cars_than_fit_are_refused_with_the_reason)
{
    play_plainly("inglenook-sidings");
    press_on("a_|", "1W-4-0E   line 0 has room for only 3 cars");
    assert_lacks(screen(), "( b )");
}

TEST(an_impossible_yard_is_won_by_laying_a_rail)
{
    play_plainly("single-track");
    see("L lay a rail");
    press("L", "click its two ends");
    see("2E");
    press("x", "type the rail's two ends");
    press("0e9w", "'9W' is not an end");
    press("L0e", "Rail: 0E");
    press(click_near("2W", 0, 0), "1 laid");
    press("0e1w0e2w1w0e0e22w", "1 rail laid: the fewest");
}

TEST(a_rail_is_laid_by_dragging_from_end_to_end)
{
    play_plainly("cut-off");
    press("L", "Rail:");
    press_on("1E", "Rail: 1E");
    terminal_send(&player, report_at("2W", 32, 'M').text);
    drop_on("2W", "Laid the exchange line 1E-2W");
}

TEST(the_finished_train_stays_in_sight_on_a_win)
{
    play_plainly("the-headshunt");
    press("122 ", "Solved in 2 moves");
    see("[b]+");
}

TEST(the_help_of_an_inglenook_begins_with_its_move)
{
    play("inglenook-sidings");
    press("?", "  Two digits make a move");
    assert_lacks(screen(), "reverse them");
}

TEST(the_advice_on_room_needs_no_scrolling)
{
    play("first-cut");
    press(":new yard --layout 5-3-2/2 --cars 8 --impossible --seed 4\r", "5-3-2/2 with 8 cars");
    press("w", "To solve every order");
    see("'room 3 4'.");
}

TEST(tab_is_offered_only_where_there_is_a_choice_of_target)
{
    play("two-sidings");
    see("Tab target");
    press("\r", "move 1 ");
    press_until_gone(DOWN, "Tab target");
}
