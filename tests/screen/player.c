/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screen/player.h"

#include <time.h>
#include <unistd.h>

Terminal player;

static void expect_clean_exit(void)
{
    const int status = terminal_wait_exit(&player);
    ck_assert_msg(status == 0, "status %d after:\n%s%.3000s", status, screen(),
                  player.output.bytes + player.fed);
}

/* Unless the test has waited for the program itself. Ctrl-C closes a prompt, and then quits. */
static void end_program(void)
{
    if (player.child > 0) {
        terminal_send(&player, "\003\003\003");
        expect_clean_exit();
    }
    if (player.vterm)
        terminal_close(&player);
}

void launch(Launch how)
{
    end_program();
    suite_at_end(end_program);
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
    expect_clean_exit();
}

void start_shell(void)
{
    end_program();
    terminal_launch(&player, (Launch){.command = LIST("sh", "-i"),
                                      .environment = LIST("PS1=shell> ", "PROGRAM=" PROGRAM)});
    ck_assert(terminal_wait_for_output(&player, 0, "shell> "));
}

void type_at(const char *file, int line, const char *keys, const char *output)
{
    const size_t mark = player.output.length;
    terminal_send(&player, keys);
    ck_assert_msg(terminal_wait_for_output(&player, mark, output), "%s:%d: no '%s' in:\n%.3000s",
                  file, line, output, player.output.bytes + mark);
}

void press_at(const char *file, int line, const char *keys, const char *text, bool present)
{
    ck_assert_msg(!*keys || terminal_press(&player, keys),
                  "%s:%d: the keys drew nothing:\n%s%.3000s", file, line, screen(),
                  player.output.bytes + player.fed);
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

/* Of the program in the foreground, which a shell may have started. In nanoseconds; always 0 on a
 * system that has no clock for another process. */
static int64_t cpu_time(void)
{
    struct timespec used = {};
#if defined _POSIX_CPUTIME && _POSIX_CPUTIME >= 0
    clockid_t clock = 0;
    ck_assert(clock_getcpuclockid(tcgetpgrp(player.master), &clock) == 0 &&
              clock_gettime(clock, &used) == 0);
#endif
    return (int64_t)used.tv_sec * 1000000000 + used.tv_nsec;
}

void wait_until_asleep(void)
{
#ifdef SANITIZED
    const int64_t at_rest = 3000000; /* a sanitizer may have a restless thread of its own */
#else
    const int64_t at_rest = 0;
#endif
    for (int spell = 0; spell < 100; spell++) {
        const int64_t before = cpu_time();
        if (!terminal_next_frame(&player, 0.3) && cpu_time() - before <= at_rest)
            return;
    }
    ck_abort_msg("it never rests:\n%s", screen());
}
