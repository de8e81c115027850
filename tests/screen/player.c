/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screen/player.h"

Terminal player;

void launch(Launch how)
{
    if (player.vterm)
        terminal_close(&player);
    terminal_launch(&player, how);
    ck_assert_msg(terminal_next_frame(&player, 20), "no frame in:\n%.2000s", player.output.bytes);
}

void play(const char *puzzle)
{
    if (!sandbox_find("config/rainyard/config"))
        sandbox_write("config/rainyard/config", "set motion off\n");
    launch((Launch){.command = LIST(PROGRAM, puzzle)});
}

void quit(void)
{
    terminal_send(&player, "q");
    const int status = terminal_wait_exit(&player);
    ck_assert_msg(status == 0, "status %d after:\n%.3000s", status,
                  player.output.bytes + player.fed);
}

void press_at(const char *file, int line, const char *keys, const char *text, bool present)
{
    terminal_send(&player, keys);
    const bool came =
        present ? terminal_wait_for(&player, text) : terminal_wait_while(&player, text);
    ck_assert_msg(came, "%s:%d: '%s' %s:\n%s%.3000s", file, line, text,
                  present ? "never came" : "stayed", screen(), player.output.bytes + player.fed);
}

const char *click_near(const char *text, int right, int down)
{
    static Label report;
    int x = 0;
    int y = 0;
    ck_assert_msg(terminal_locate(&player, text, &x, &y), "no '%s' in:\n%s", text, screen());
    x += right + 1;
    y += down + 1;
    report = label_printf("\033[<0;%d;%dM\033[<0;%d;%dm", x, y, x, y);
    return report.text;
}

const char *screen(void)
{
    return text_string(&player.frame);
}

void write_hard_yard(void)
{
    sandbox_write(
        "hard",
        "5 4\n0E 1W\n1E 2W\n2E 3W\n2E 4W\nabcdefghijkl\n-\n-\n-\n-\nlkjihgfedcba\n-\n-\n-\n-\n");
}
