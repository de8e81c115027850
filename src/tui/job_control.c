/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/job_control.h"

#include <signal.h>

#include "tui/input.h"
#include "tui/signals.h"
#include "tui/terminal.h"

/* Touching the terminal would stop us as well, but then 'kill %1' could not end us. */
bool job_control_await_foreground(void)
{
    while (!signals_ending() && !terminal_is_ours()) {
        signals_take(SIGCONT);
        signals_obey(SIGTTOU);
        /* Once the shell has gone, the system does not stop us, and no one could continue us. */
        if (!signals_take(SIGCONT))
            raise(SIGHUP);
    }
    return !signals_ending();
}

static void release(void)
{
    input_await_answer();
    terminal_release();
}

static void resume(void)
{
    if (!job_control_await_foreground())
        return;
    signals_take(SIGCONT);
    terminal_take();
}

void job_control_update(void)
{
    signals_acknowledge();
    if (signals_take(SIGTSTP)) {
        release();
        signals_obey(SIGTSTP);
        resume();
    }
    /* After SIGSTOP, which gives no warning, the shell has put its own modes in place of ours. */
    if (signals_take(SIGCONT))
        resume();
    if (signals_take(SIGWINCH))
        terminal_refit();
}

void job_control_lend(bool lent)
{
    if (lent)
        release();
    signals_share_terminal(lent);
    if (!lent)
        resume();
}
