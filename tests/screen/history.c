/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The row of moves, the tree of them, pages of text, and the keys that each offers. */
#include "screen/player.h"

#define PAGE_UP "\033[5~"

/* Two forks, one inside the other, with the cursor on the last row of their tree. */
static void play_variations(void)
{
    play("two-sidings");
    press(":move 0e21w 1w10e\ruu:move 0e12w 0e11w\ru:move 2w10e\r", "start 0E-1-2W+  2W-1-0E+");
}

TEST(the_tree_sets_older_lines_in_beside_the_newest)
{
    static const char *const rows[] = {
        "\n  ● start ",     "\n  ├─○ 1 0E-2-1W ",         "\n  │ ○ 2 1W-1-0E ",
        "\n  ● 1 0E-1-2W ", "\n  ├─○ 2 0E-1-1W ✓ solved", "\n  ● 2  2W-1-0E"};
    play_variations();
    press("T", "↑↓ walk  ←→ undo, redo  v variation  x prune  Esc back");
    const char *rest = screen();
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        assert_contains(rest, rows[i]);
        rest = strstr(rest, rows[i]) + 1;
    }
}

TEST(the_tree_is_walked_by_rows_moves_and_pages)
{
    play_variations();
    press("T" UP UP, "● 1  0E-1-2W");
    press(UP, "│ ● 2  1W-1-0E");
    press(LEFT, "├─● 1  0E-2-1W");
    press(RIGHT, "│ ● 2  1W-1-0E");
    press(DOWN, "● 1  0E-1-2W");
    press(PAGE_UP, "move 0 ");
    press(PAGE_DOWN, "● 2  2W-1-0E");
    press(HOME, "move 0 ");
    see("↑↓ walk");
    press_until_gone("\r", "↑↓ walk");
    see("move 0 ");
}

TEST(a_move_in_the_row_or_the_tree_is_gone_to_by_a_click)
{
    play_variations();
    press(click_near("0E-1-2W+", 1, 0), "move 1 ");
    press("T", "├─○ 1 0E-2-1W");
    press(click_near("1W-1-0E", 1, 0), "│ ● 2  1W-1-0E");
}

TEST(a_long_row_of_moves_shows_those_around_the_cursor)
{
    play("first-cut");
    press(":move 0e1w 1w0e 0e1w 1w0e 0e1w 1w0e 0e1w 1w0e 0e1w 1w0e 0e1w 1w0e\r", "move 12 ");
    see("\n  … ");
    assert_lacks(screen(), " …\n");
    press(HOME, "\n  start  0E-1-1W 1W-1-0E");
    see(" …\n");
}

TEST(only_a_page_that_scrolls_says_which_rows_it_shows)
{
    play("first-cut");
    press("?", " 1-20 of ");
    press(DOWN, " 2-21 of ");
    press(" ", " 21-40 of ");
    press("\r:set\r", "rainyard  Settings\n");
}

TEST(the_hint_line_offers_what_can_be_done_now)
{
    launch((Launch){.command = LIST(PROGRAM, "corner-tour"), .width = 200});
    see("Enter go");
    see("i nudge  t hint  s solve  e evaluate  w why  S search  T tree  o ");
    press(".", "u undo  i nudge  t hint  s solve  a give up");
    press("u", "r redo  i nudge  t hint  s solve  Space play");
    press(":set warn on\r..",
          " b back  u undo  a review  w why  S watch the search  n next puzzle");
    press("w", " b back  Esc close  S watch the search");
    press(":load fair-week\rw", " c repair it  Esc close");
}

TEST(help_starts_with_the_keys_of_the_screen_and_wraps_in_columns)
{
    play("twins");
    press(":search bfs --paused\r?", "Keys\n    d               step depth\n");
    assert_lacks(screen(), "take back moves");
    press(ESC, "paused");
    press(ESC, "move 0 ");
    press("?" PAGE_DOWN, "leave an impossible puzzle a\n                    plan\n");
}

TEST(a_wide_screen_has_the_tree_beside_the_board)
{
    launch((Launch){.command = LIST(PROGRAM, "two-sidings"), .width = 140, .height = 30});
    see("│ Moves\n");
    press(":move 0e21w\r", "│ ● 1  0E-2-1W\n");
}
