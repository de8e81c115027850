/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/lines.h"

#include <signal.h>
#include <stdio.h>

#include <readline/readline.h>

#include "tui/line_editor.h"
#include "tui/readline_fixes.h"

static volatile sig_atomic_t interrupted, ending;

/* Catching Ctrl-C is also what lets it stop a search and not the program. */
static void note_interrupt(int number)
{
    interrupted = number;
}

static void note_ending(int number)
{
    ending = number;
}

static int drop_line(void)
{
    if (interrupted) {
        rl_replace_line("", 1);
        rl_crlf();
        rl_on_new_line();
        rl_redisplay();
    }
    interrupted = 0;
    return 0;
}

void lines_start(App *app)
{
    line_editor_start(app);
    rl_initialize();
    readline_fixes_apply();
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, nullptr);
    /* Readline takes these two for the end of the input, so unsaved work can still be rescued. */
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = note_ending}, nullptr);
    sigaction(SIGHUP, &(struct sigaction){.sa_handler = note_ending}, nullptr);
    rl_signal_event_hook = drop_line;
}

char *lines_read(void)
{
    line_editor_recall();
    interrupted = 0;
    char *line = ending ? nullptr : readline("rainyard> ");
    if (line)
        line_editor_remember(line);
    return line;
}

int lines_ending(void)
{
    return (int)ending;
}

void lines_stop(void)
{
    line_editor_stop();
}
