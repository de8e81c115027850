/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The end of a game: the card, the review and sharing. */
#include "screen/player.h"

TEST(a_win_brings_up_a_card_that_can_be_put_away)
{
    launch((Launch){.command = LIST(PROGRAM, "first-cut"), .environment = LIST("NO_COLOR=1")});
    press("0e31w1w10e", "│ ★ ★ ☆  Solved in 2 moves: 1 over par, unaided!");
    see("│ rainyard · First Cut · ★★☆ 2 moves, par 1 ");
    see("n next puzzle  a review  y copy");
    wait_until_asleep();
    press_until_gone(ESC, "★");
    see("Solved in 2 moves");
    press(":bind z share\r", "z copy");
    press("ur", "★ ★ ☆");
    press("\r", "About Turn");
}

TEST(one_key_copies_the_result_and_the_code)
{
    play("first-cut");
    press("0e21w", "★★★ 1 move, par 1");
    press("y", "Copied");
    assert_contains(text_string(&player.output), "\033]52;c;cmFpbnlhcmQgwrcgRmlyc3QgQ3V0");
    press("uy", "rainyard · First Cut · ry");
}

TEST(a_review_steps_through_the_slips_and_offers_another_try)
{
    play("two-sidings");
    press("0e21w1w10e0e12w", "move 3 ");
    press("a", "On move 1, '0E-2-1W' cost 2 extra moves.");
    see("review · 1 of 3");
    see("←→ step  Enter try again from here  Esc close");
    press(RIGHT, "On move 2, '1W-1-0E' cost");
    press(ESC, "move 3 ");
    press("a", "review · 1 of 3");
    press(END, "review · 3 of 3");
    press("\r", "Find a better move.");
    see("move 2 ");
}

TEST(quitting_in_a_review_leaves_the_game_where_it_was)
{
    play("first-cut");
    press("0e31wa", "review · 1 of 1");
    quit();
    play("first-cut");
    see("move 1 ");
}

TEST(the_price_of_help_is_told_before_and_after)
{
    play("corner-tour");
    press("..", "u is free; b and w count as help.");
    assert_lacks(screen(), "helped");
    press("b", "· helped");
    press("u", "Help leaves one star; R starts a new attempt.");
    press("s" END, "with help");
    see("R try unaided");
    see("Its code: ry");
    press_until_gone("R", "with help");
    assert_lacks(screen(), "helped");
}
