/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

static int signal_pipe[2] = {-1, -1};

static void note_signal(int number)
{
    const int before = errno;
    const unsigned char byte = (unsigned char)number;
    /* If the pipe is full, the loop has enough to wake it. */
    const ssize_t written = write(signal_pipe[1], &byte, 1);
    (void)written;
    errno = before;
}

void signals_catch(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
    if (!file_make_pipe(signal_pipe, O_NONBLOCK))
        abort();
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sigaction(numbers[i], &action, NULL);
}

int signals_descriptor(void)
{
    return signal_pipe[0];
}

int signals_take(void)
{
    unsigned char number = 0;
    return read(signal_pipe[0], &number, 1) == 1 ? number : 0;
}

void signals_obey(int number)
{
    struct sigaction caught;
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &caught);
    raise(number);
    sigaction(number, &caught, NULL);
}
