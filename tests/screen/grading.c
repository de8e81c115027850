/* SPDX-License-Identifier: GPL-3.0-or-later */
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
