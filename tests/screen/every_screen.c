/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What must hold of any screen, tried on each. */
#include <stdlib.h>

#include "base/memory.h"
#include "screen/player.h"

/* Each comes to rest. The texts are the same in ASCII. */
static const struct {
    const char *puzzle, *keys, *text;
} screens[] = {
    {"twins", "o", "Endless"},
    {"twins", "/quay", "Quayside"},
    {"twins", ":calendar 2024-02\r", "February 2024"},
    {"second-lap", "\t87", "Tab done"},
    {"rained-off", "m", "fewest 1"},
    {"inglenook-sidings", "13", "par 8"},
    {"grand-junction", "", "par 9"},
    {"first-cut", "0e21w", "unaided"},
    {"two-sidings", "0e21wa", "try again"},
    {"two-sidings", "0e21wT", "variation"},
    {"quayside", ":search astar --paused\r:step 5\r", "step 5"},
    {"regatta", ":search dfs --paused\r:step 5\r", "step 5"},
    {"quayside", ":race --paused\r:step 5\r", "step 5"},
    {"twins", ":lesson heuristics\r", "go on"},
    {"twins", "?", "Keys"},
};

/* Returns what it shows, once it has stopped using the CPU. */
static char *open_screen(int index)
{
    press(screens[index].keys, screens[index].text);
    wait_until_asleep();
    return memory_string(screen());
}

LOOP_TEST(it_rests_and_comes_back_from_resizing_and_control_z, COUNT_OF(screens))
{
    sandbox_write("config/rainyard/config", "set motion off\n");
    start_shell();
    press(label_printf("\"$PROGRAM\" %s\r", screens[_i].puzzle).text, "? help");
    char *expected = open_screen(_i);

    terminal_resize(&player, 20, 24);
    see("Needs 80x23");
    terminal_resize(&player, 160, 48);
    see(screens[_i].text);
    terminal_resize(&player, 80, 24);
    see(expected);

    type("\032", "shell> ");
    text_truncate(&player.frame, 0);
    press("fg\r", expected);
    free(expected);
    type("\003", "shell> ");
    type("echo status $?\r", "status 0");
}

LOOP_TEST(it_has_seven_bits_and_no_colour_where_it_must, COUNT_OF(screens))
{
    sandbox_write("config/rainyard/config", "set motion off\n");
    launch((Launch){.command = LIST(PROGRAM, screens[_i].puzzle),
                    .environment = LIST("LC_ALL=C", "NO_COLOR=1")});
    press(screens[_i].keys, screens[_i].text);
    for (const char *byte = player.output.bytes; *byte; byte++)
        if (*byte & 0x80)
            ck_abort_msg("a wide character in:\n%s", screen());
    assert_lacks(player.output.bytes, ";5;");
    assert_lacks(screen(), "??");
}
