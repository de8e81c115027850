/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Readline, on the last row and in the line mode. */

#include "screen/player.h"

TEST(tab_completes_commands_names_and_awkward_files)
{
    sandbox_write("my judge's.in", "2 1\n0E 1W\na\n-\n-\na\n1\n0000000000000000\n");
    sandbox_write("sub folder/x y", "2 1\n0E 1W\nq\n-\n-\nq\n");
    play("first-drops");
    press(":lo\tfirst\t", "first-cut");
    press("c\t\r", "First Cut");
    press(":mov\t\t", "0E-3-1W");
    press("\025load my\t", "load my\\ judge\\'s.in");
    press("\177:2\r", "my judge's.in:2");
    press(":load ~/su\t\t\r", " x y ");
    press(":load first-cut\r", "First Cut");
    press(":load \"su\t\t\r", " x y ");
}

TEST(history_is_searched_and_shared_between_copies)
{
    play("first-cut");
    Terminal other;
    terminal_launch(&other, (Launch){.command = LIST(PROGRAM, "twins")});
    ck_assert(terminal_wait_for(&other, "Twins"));
    press(":load the-wye\r", "The Wye");
    terminal_send(&other, ":load ladder\r");
    ck_assert(terminal_wait_for(&other, "Ladder"));
    terminal_send(&other, "q");
    ck_assert_int_eq(terminal_wait_exit(&other), 0);
    terminal_close(&other);
    press(":" UP, ":load ladder");
    press("\022wy", "(reverse-i-search)`wy': load the-wye");
    press("\003:load twins\r", "Twins");
    assert_contains(sandbox_read("state/rainyard/history"),
                    "load the-wye\nload ladder\nload twins\n");
}

TEST(history_is_searched_by_prefix_from_an_edited_line)
{
    sandbox_write("state/rainyard/history", "load twins\nhint\nload ladder\nundo\n");
    sandbox_write("inputrc", "\"\\C-t\": history-search-backward\n");
    launch((Launch){.command = LIST(PROGRAM, "first-cut"), .environment = LIST("INPUTRC=inputrc")});
    press(":lo\024", ":load ladder\n");
    press("\024", ":load twins\n");
    press("x" PAGE_DOWN DOWN UP "\001\006\006\024" PAGE_DOWN "\037\005!", "!\n");
    press("\003", "? help");
    quit();
}

TEST(with_no_prefix_a_search_steps_through_the_history_and_back)
{
    sandbox_write("state/rainyard/history", "load twins\nhint\n");
    sandbox_write("inputrc",
                  "\"\\e[A\": history-search-backward\n\"\\e[B\": history-search-forward\n");
    launch((Launch){.command = LIST(PROGRAM, "first-cut"), .environment = LIST("INPUTRC=inputrc")});
    press(":" UP UP "!", ":load twins!\n");
    press("\003:" UP DOWN "?", " :?\n");
}

TEST(vi_searches_back_by_slash_and_on_by_question_mark)
{
    sandbox_write("inputrc", "set editing-mode vi\n");
    launch((Launch){.command = LIST(PROGRAM, "first-cut"), .environment = LIST("INPUTRC=inputrc")});
    press(":" ESC "/", "(reverse-i-search)");
    press("\003:" ESC "?", "(i-search)");
}

TEST(a_line_that_is_accepted_with_a_count_runs_at_once)
{
    play("first-cut");
    press(":load twins" ESC "3\r", "Twins");
}

TEST(an_unbound_key_sequence_ends_a_search_and_nothing_else)
{
    play("first-cut");
    press(":load twins\022\030k\r", "Twins");
}

TEST(a_failed_search_leaves_the_caret_between_characters)
{
    sandbox_write("inputrc", "set editing-mode vi\n");
    launch((Launch){.command = LIST(PROGRAM, "first-cut"), .environment = LIST("INPUTRC=inputrc")});
    press(":\u96E8" ESC "\023\u0301\033[3~wAend", ":end\n");
}

TEST(wide_characters_and_long_lines_are_edited_in_place)
{
    play("first-cut");
    press(":\u96E8\u96F2x" LEFT LEFT "\033[3~\u00E9", ":\u96E8\u00E9x");
    for (int i = 0; i < 30; i++)
        terminal_send(&player, " word");
    press(" end", "word end");
    press("\001", ":\u96E8\u00E9 word");
}

TEST(the_users_inputrc_applies)
{
    sandbox_write("inputrc", "$if rainyard\n\"\\C-t\": \"load twins\"\n$endif\n");
    launch((Launch){.command = LIST(PROGRAM, "first-cut"), .environment = LIST("INPUTRC=inputrc")});
    press(":\024", ":load twins");
}

TEST(a_pasted_list_of_moves_is_played_up_to_the_first_illegal_one)
{
    play("corner-tour");
    press(":move " PASTE("N1, w1\r\nE2\r\nE1 S2\r\n") "\r",
          "played 3 moves, then E1 is refused: the cloud would leave");
    see("day 4 of 7");
}

TEST(a_paste_that_is_refused_leaves_the_game)
{
    play("corner-tour");
    press("8" PASTE("2\rquit\r"), "paste:2: expected 16 values");
    see("day 2 of 7");
    press(":" PASTE("Sample Input\r2 1\r0E 1W\ra\r-\r-\ra\r"), "Yard  paste");
}

TEST(the_editor_gets_the_terminal_and_gives_it_back)
{
    sandbox_write("editor", "printf 'Line? '; read -r line\n"
                            "sed \"s/^0E 1W/$line/\" \"$1\" > new; cat new > \"$1\"\n");
    launch(
        (Launch){.command = LIST(PROGRAM, "first-cut"), .environment = LIST("EDITOR=sh editor")});
    terminal_send(&player, ":edit\r");
    ck_assert(terminal_wait_for_output(&player, 0, "Line? "));
    press("0E 1E\r", "First Cut (edited)");
    press(LEFT, "0E-2-1E");
}

#ifndef SANITIZED /* TSan holds signals back */
TEST(on_a_terminal_run_is_a_whole_game_in_lines)
{
    terminal_launch(&player, (Launch){.command = LIST(PROGRAM, "run")});
    ck_assert(terminal_wait_for_output(&player, 0, "rainyard> "));
    assert_contains(
        player.output.bytes,
        "Day 1 of 3: rain on areas 6, 7, 10 and 11. Festivals tomorrow in areas 10 and 11.");
    terminal_send(&player, "half a line");
    ck_assert(terminal_wait_for_output(&player, 0, "half a line"));
    /* Readline only tells of a signal that finds it waiting for a key. */
    wait_until_asleep();
    const size_t typed = player.output.length;
    terminal_send(&player, "\003");
    ck_assert(terminal_wait_for_output(&player, typed, "rainyard> "));
    terminal_send(&player, "mo N\t.\r");
    ck_assert(terminal_wait_for_output(&player, 0, "Solved in 1 move: par, unaided!"));
    terminal_send(&player, "quit\r");
    ck_assert_int_eq(terminal_wait_exit(&player), 0);
    assert_lacks(player.output.bytes, "\033[?1049h");
    play(nullptr);
    see("Solved");
}
#endif
