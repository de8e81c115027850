/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From a wrong plan to the board at its first illegal move. */
#include "screen/player.h"

static const char fork_yard[] = "3 2\n0E 1W\n0E 2W\nab\n-\n-\n-\nba\n-\n0 0\n";

TEST(given_moves_start_afresh_and_are_help)
{
    sandbox_write("in", fork_yard);
    play("in");
    press("0e21w", "move 1 ");
    launch((Launch){.command = LIST(PROGRAM, "in", "--play", "0E-1-2W 0E-1-1W 2W-1-0E 0E-1-1W")});
    see("with help");
}

/* Runs a shell command, and then the one that it prints. */
static void follow_advice(const char *command)
{
    sandbox_write("it's in", fork_yard);
    sandbox_write("out", "2 0E-1-2W 2W-1-1W\n");
    static const char script[] = "rainyard() { \"$0\" \"$@\"; }; "
                                 "eval \"$(eval \"$1\" | grep '^  rainyard')\"";
    launch((Launch){.command = LIST("/bin/sh", "-c", script, PROGRAM, command)});
    see("2W-1-1W is refused: no exchange line");
    see("move 1 ");
}

TEST(check_opens_the_board_at_the_bad_move)
{
    follow_advice("rainyard check it*in out");
}

TEST(stress_opens_the_board_at_the_bad_move)
{
    follow_advice("rainyard stress yard --input it*in -- sh -c 'cmp -s - it*in && cat out'");
}
