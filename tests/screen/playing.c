/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game, as a player meets it. */
#include "screen/player.h"

TEST(a_newcomer_wins_the_first_puzzle_and_goes_on)
{
    play(nullptr);
    see("Choose a puzzle");
    press("\r", "Where does it rain on day 2?");
    press(".", "it would rain on day 2's festival in areas 10 and 11");
    press(UP "\r", "day 2 of 3 · moved 1 · par 1");
    press(".", "Solved in 1 move: par, unaided!");
    press("n", "Stay Put");
    press("o", "★ First Drops");
    quit();
    play(nullptr);
    see("day 1 of 5");
}

TEST(the_weather_board)
{
    launch((Launch){.command = LIST(PROGRAM, "one-way-round"), .environment = LIST("NO_COLOR=1")});
    press(":set motion off\re2", "day 2 of 7");
    press("6", "never diagonally");
    press("3", "day 3 of 7");
    see("  ┌───────┬───────┬───────┬───────┐   Where does it rain on day 4?\n"
        "  │       │       │       │       │     key 9  north 2     3 to go, best\n"
        "  │       │       │       │       │     key 6  north 1     4 to go\n"
        "  ├───────┼───────┼────── 9 ──────┤     key 1  west 2      4 to go\n"
        "  │       │       │       │       │     key 2  west 1      lost by day 7\n"
        "  │       │       │       │       │   ▸ key 3  stay        rains on a festival\n"
        "  ├───────┼───────┼────── 6 ──────┤\n"
        "  │       │       │░░░░░░░░░░░░░░░│   Reach day 7 in as few moves as you can.\n"
        "  │       │       │░░░░░░░░░░░░░░░│   Never rain on a festival.\n"
        "  ├────── 1 ───── 2 ░░░░░░░░░░░░░░┤   NW, NE and SW need rain by day 7.\n"
        "  │       │       │░░░░░░░░░░░░ ★ │\n"
        "  │       │       │░░░░░░░░░░░░░░░│   ░ cloud  ★ festival tomorrow\n"
        "  └───────┴───────┴───────┴───────┘\n"
        "\n"
        "   day 4      day 5      day 6      day 7\n"
        "   · · · ·    ★ · · ·    · · · ·    · · · ★\n"
        "   · · · ·    · · · ·    · · · ·    · · · ·\n"
        "   · · · ·    · · · ·    · · · ·    · · · ·\n"
        "   · · · ★    · · · ·    ★ · · ·    · · · ·\n"
        "  start S1  E1\n");
}

TEST(the_solver_plays_and_can_be_paused_stepped_and_sought)
{
    sandbox_write("config/rainyard/config", "set speed 1\n");
    play("second-lap");
    press("s", "Space pause");
    press_until_gone(" ", "Space pause");
    press(END, "Solved in 8 moves: par, with help.");
    press("uu", "day 11 of 13");
    press(HOME "r", "day 2 of 13");
    press("++++++ ", "Solved");
}

TEST(analysis_marks_the_move_that_lost_and_back_undoes_it)
{
    play("corner-tour");
    press("...", "Dead end: lost by day 7.");
    press("e", "start . .??");
    press("w", "lost it was '.' on day 3");
    press("b", "day 2 of 7");
    see("stay        lost by day 7");
    press("8T", "├─○ 2 .??");
    press(UP UP "x", "Pruned 2 moves");
}

TEST(a_yards_evaluation_follows_the_player)
{
    play("first-cut");
    press("e", "0E-2-1W   1 to go, best");
    see("0E-1-1W   2 to go");
    press("0e31w", "1W-1-0E   1 to go, best");
    see("start  0E-3-1W?");
    quit();
}

TEST(one_key_cancels_the_festivals_that_make_it_impossible)
{
    play("fair-week");
    see("This puzzle is impossible.");
    press("w", "c repair it");
    press("c", "Fair Week (edited)");
    see("1 cancelled · fewest 1");
    press("u", "impossible");
}

TEST(the_mouse_moves_the_cloud)
{
    play("second-lap");
    press(click_near(" 8 ", 1, 0), "day 2 of 13");
    press(click_near("go to NW", 0, 0), "day 3 of 13");
    press(click_near("start", 0, 0), "day 1 of 13");
    press(":load carnival\r", "day 1 of 28");
    press("\033[<65;5;5M\033[<65;5;5M", "25 26");
}

TEST(the_mouse_takes_a_cut_and_then_a_target)
{
    play("two-sidings");
    press(click_near("a  ", 0, 0), "0E-2-1W");
    press(click_near("2W═", 0, 0), "start  0E-2-2W");
}

static Label number_after(const char *text, const char *name)
{
    const char *at = strstr(text, name);
    ck_assert_ptr_nonnull(at);
    Label digits = {""};
    for (at += strcspn(at, "0123456789"); *at && strchr("0123456789,", *at); at++)
        if (*at != ',')
            digits = label_printf("%s%c", digits.text, *at);
    return digits;
}

LOOP_TEST(the_search_on_screen_is_the_one_that_stats_counts, 2)
{
    static const char *const puzzles[] = {"regatta", "quayside"};
    static const char *const algorithms[] = {"dfs", "bidirectional"};
    static const char *const counts[] = {"expanded ", "generated ", "seen before ", "cut ",
                                         "stored "};
    Terminal solving;
    terminal_launch(&solving, (Launch){.command = LIST(PROGRAM, "solve", "--stats", "--algorithm",
                                                       algorithms[_i], puzzles[_i])});
    ck_assert_int_eq(terminal_wait_exit(&solving), 0);

    play(puzzles[_i]);
    press("S ", "paused");
    press(HOME RIGHT, "expanded 1 ");
    press(END, "found · step");
    const char *shown = strstr(screen(), "expanded");
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        const Label expected = number_after(solving.output.bytes, counts[i]);
        const Label found = number_after(shown, counts[i]);
        ck_assert_str_eq(found.text, expected.text);
    }
    terminal_close(&solving);
    press(RIGHT, "Walking the parent pointers: 1 of");
    press(END, "found this plan");
    press(END, "Solved");
    quit();
}

TEST(a_lesson_waits_for_the_class_at_every_step)
{
    sandbox_write("my lesson", "load single-track\npause Can it be done?\nsearch\nwhy\ncompare\n"
                               "load twins\npause\nload ladder\n");
    play("first-cut");
    press(":source my lesson\r", "Can it be done?");
    see("Enter go on");
    press("\r", "bidirectional · ");
    press("C", "'compare' is for the board; Esc goes back to it");
    assert_lacks(screen(), "my lesson:");
    press(END, "there is no plan");
    press(ESC, "form one track");
    press(ESC, "Searches on Single Track");
    press(ESC, "Twins");
    press(ESC, "Stopped.");
    press("\r", "move 1 ");
    see("Twins");
}

TEST(next_makes_another_after_a_generated_puzzle)
{
    play("first-cut");
    press(":new yard --seed 4\r", "Seed 4");
    press("n", "Seed 5");
    press(":load tight-triangle\rn", "Endless Inglenook, level 1");
}

TEST(a_refusal_does_not_hide_the_dead_end)
{
    play("corner-tour");
    press("..", "Dead end: lost by day 7.");
    press("...", "day 6 of 7");
    press(".", "'.' is refused");
    see("Dead end");
}

TEST(keys_are_answered_during_a_long_search_and_escape_stops_it)
{
    write_hard_yard();
    play("hard");
    see("· par ");
    press("b", "Looking back · ");
    press("?", "Shunt cars until");
    press_until_gone(ESC, "Shunt cars until");
    press(LEFT, "0E-2-1W");
    press(ESC, "Stopped.");
    press("S++++++++", "flat out");
    press(ESC, "0E-1-1W");
    quit();
}

TEST(a_search_that_outgrows_its_memory_says_what_it_proved)
{
    write_hard_yard();
    launch((Launch){.command = LIST(PROGRAM, "--memory", "1M", "hard")});
    press_until_gone("", "par ?");
    press("b", "needs more than 1 MiB of memory; it takes at least");
}

TEST(help_is_complete_and_scrolls)
{
    play("first-cut");
    press("?", "Shunt cars until");
    press(END, "say 'Dead end' as soon as");
    press(ESC, "move 0");
}

TEST(a_fault_in_the_configuration_names_its_line_and_stops_nothing)
{
    sandbox_write("config/rainyard/config", "# mine\nset motoin off\nset ascii on\n");
    play("first-cut");
    see("config:2:");
    see("0E=====");
}

TEST(data_can_come_through_standard_input)
{
    launch((Launch){
        .command = LIST("sh", "-c", "\"$0\" new yard --seed 1 --par 2 | exec \"$0\" -", PROGRAM)});
    see("<stdin>");
    press("tttt", "Solved in 2 moves");
}
