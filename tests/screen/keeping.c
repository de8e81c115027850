/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Work that cannot be saved, and files that are too long to wait for. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "screen/player.h"

static void play_with_no_state_folder(void)
{
    sandbox_write("state", "a file, where a folder should be");
    play("corner-tour");
    press(":move N1 W1\r", "day 3 of 7");
}

static void expect_exit(const char *keys, const char *words, int code)
{
    type(keys, words);
    const int status = terminal_wait_exit(&player);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == code);
}

LOOP_TEST(unsaved_work_is_put_elsewhere_on_the_way_out, 3)
{
    static const char *const ways[] = {"qy", "\003", "qn:quit ~/elsewhere\r"};
    play_with_no_state_folder();
    expect_exit(ways[_i], _i < 2 ? "rainyard-unsaved: 'load'" : "elsewhere: 'load'", 0);
    remove("state");
    play(_i < 2 ? "rainyard-unsaved/weather-1.game" : "elsewhere/weather-1.game");
    press(":move E2 S2 W2 .\r", "unaided");
}

TEST(unsaved_work_is_given_up_only_on_request)
{
    play_with_no_state_folder();
    press("q", "Some work is not saved");
    expect_exit("n:quit --force\r", "and is lost", 2);
    ck_assert_ptr_null(sandbox_find("rainyard-unsaved"));
}

#ifndef SANITIZED /* TSan holds signals back */
TEST(a_signal_ends_the_line_mode_with_its_work_rescued)
{
    sandbox_write("state", "not a folder");
    terminal_launch(&player, (Launch){.command = LIST(PROGRAM, "run")});
    type("move N1\r", "Day 2 of 3");
    wait_until_asleep();
    kill(player.child, SIGTERM);
    const int status = terminal_wait_exit(&player);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    ck_assert_ptr_nonnull(sandbox_find("rainyard-unsaved/*.game"));
}
#endif

#ifndef SANITIZED /* TSan needs a file of its own */
TEST(a_limit_on_the_size_of_files_ends_nothing_and_hides_nothing)
{
    sandbox_write("config/rainyard/config", "set motion off\n");
    launch((Launch){.command = LIST("sh", "-c", "ulimit -f 0; exec \"$0\" corner-tour", PROGRAM)});
    press(":move N1\r", "not saved");
    press("n", "One Way Round");
    see("not saved");
    press("q", "Some work is not saved");
    press("y", "try 'quit FOLDER'");
    expect_exit(":quit --force\r", "and is lost", 2);
}
#endif

TEST(saving_is_tried_again_with_no_key_pressed)
{
    play_with_no_state_folder();
    remove("state");
    for (int i = 0; i < 300 && !sandbox_find("state/rainyard/games/*.game"); i++)
        terminal_next_frame(&player, 0.1);
    assert_contains(sandbox_read(sandbox_find("state/rainyard/games/*.game")), "N1 W1");
}

TEST(the_speed_that_a_key_sets_is_remembered)
{
    play("corner-tour");
    press("++", "Speed 5");
    play("corner-tour");
    press("+", "Speed 6");
}

static void write_long_file(const char *ending)
{
    Text text = {};
    for (int i = 1; i <= 20000; i++)
        text_printf(&text, "# Number %d\n1\n000000000000000%d\n", i, i % 2);
    text_add(&text, ending);
    sandbox_write("long", text_string(&text));
    text_free(&text);
}

TEST(a_long_file_is_shown_before_it_has_been_read)
{
    write_long_file("");
    play("long");
    assert_contains(screen(), "Number 1 ");
    assert_lacks(screen(), "of 20,000");
    see("Data set 1 of 20,000.");
    press(":load long:19999\r", "Number 19999");
    play(nullptr);
    press(":next\r", "Number 20000");
}

TEST(a_fault_that_was_skipped_on_the_way_to_a_data_set_is_reported)
{
    Text text = {};
    for (int i = 1; i <= 6000; i++)
        text_printf(&text, "# Number %d\n2 1\n0E 1W\na\n-\n-\n%c\n", i, i == 5000 ? 'b' : 'a');
    sandbox_write("long", text_string(&text));
    text_free(&text);
    play("long:5500");
    see("long:35000: expected the same cars");
    assert_contains(screen(), "Number 5500");
    press("o", "par   best");
}

TEST(a_fault_far_into_a_file_is_reported_when_it_is_reached)
{
    write_long_file("1\noops\n");
    play("long");
    see("long:60002");
    press("n", "Number 2 ");
}
