/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A kind that lives in tests/jugs, on the full screen. */
#include "screen/player.h"

static void start(const char *file)
{
    sandbox_write("config/rainyard/config", "set motion off\n");
    launch((Launch){.command = LIST(JUGS_PROGRAM, file)});
}

TEST(a_third_kind_is_drawn_played_saved_and_scored)
{
    sandbox_write("four", "# Four Litres\n3 5 4\n");
    start("four");
    see("Jugs  Four Litres");
    see("move 0 · par 6");
    press(RIGHT, "Next: fill-b");
    press("\r", "jug a ···\n jug b █████\n");
    press(":move b-a\r", "jug a ███\n jug b ██···\n");
    quit();

    start(nullptr);
    press("t", "Hint: empty-a, with 4 moves to go");
    press("T", "2  b-a");
    press_until_gone(ESC, "2  b-a");
    press(":move fill-b\ra", "'fill-b' cost");
    press("\rs", "The solver's plan takes 4 moves");
    press(END, "Solved in 6 moves: par, with help.");
    press("o", "Four Litres");
}

TEST(a_third_kind_is_watched_as_it_is_searched)
{
    sandbox_write("four", "3 5 4\n");
    start("four");
    press("S", "bfs");
    see("jug b");
    press(END, "6 moves");
}
