/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Scripts on the full screen, and the mark for work that is not saved. */
#include <stdio.h>

#include "screen/player.h"

TEST(a_script_stops_at_a_refusal_and_the_configuration_goes_on)
{
    sandbox_write("config/rainyard/config", "nonsense\n# caf\xE9\nset \xFF\nbind z hint\n");
    sandbox_write("script", "-load absent\nload twins\nundo\nload ladder\n");
    play("first-cut");
    see("config:3: ");
    see("z hint");
    press(":source script\r", "script:3: nothing to undo");
    wait_until_asleep();
    see("Twins");
}

TEST(a_script_asks_before_it_replaces_a_file_or_prunes)
{
    sandbox_write("notes", "precious");
    sandbox_write("script", "-export moves --force notes\n-prune\npause Done.\n");
    play("first-cut");
    press("0e31w:source script\r", "Let the script replace notes?");
    press("n", "Let the script prune");
    press("n", "Done.");
    see("move 1 ");
    ck_assert_str_eq(sandbox_read("notes"), "precious");
    press(":source script\r", "Let the script replace notes?");
    press("y", "Let the script prune");
    press("y", "move 0 ");
    assert_contains(sandbox_read("notes"), "0E-3-1W");
}

TEST(messages_during_a_pause_have_a_row_each)
{
    sandbox_write("script", "-undo\n-redo\npause Look.\n");
    play("first-cut");
    press(":source script\r", " script:1: nothing to undo\n script:2: nothing to redo\n Look.\n");
}

TEST(every_screen_says_while_work_is_not_saved)
{
    static const char *const visits[][2] = {
        {"T", "walk"}, {"?", "Help"}, {"a", "review ·"}, {"S", "bidirectional"}, {":x", ":x"}};
    sandbox_write("state/rainyard/games", "a file, where a folder should be");
    play("first-cut");
    press("0e31w", "not saved");
    for (size_t i = 0; i < sizeof visits / sizeof visits[0]; i++) {
        press(visits[i][0], visits[i][1]);
        see("not saved");
        press_until_gone(ESC, visits[i][1]);
    }
    ck_assert(remove("state/rainyard/games") == 0);
    press_until_gone("u", "not saved");
}
