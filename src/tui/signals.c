/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

static int wake_pipe[2] = {-1, -1};
static atomic_uint noted; /* a bit for each signal */

static unsigned bit_of(int number)
{
    return 1U << number;
}

static void note_signal(int number)
{
    const int before = errno;
    noted |= bit_of(number);
    /* If the pipe is full, the loop has enough to wake it. */
    [[maybe_unused]] const ssize_t written = write(wake_pipe[1], "", 1);
    errno = before;
}

static void handle(int number, void (*handler)(int))
{
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, nullptr);
}

bool signals_catch(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
    if (!file_make_pipe(wake_pipe, O_NONBLOCK))
        return false;
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        handle(numbers[i], note_signal);
    return true;
}

int signals_descriptor(void)
{
    return wake_pipe[0];
}

bool signals_take(int number)
{
    return (atomic_fetch_and(&noted, ~bit_of(number)) & bit_of(number)) != 0;
}

void signals_acknowledge(void)
{
    char bytes[64];
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

int signals_ending(void)
{
    static const int numbers[] = {SIGTERM, SIGHUP, SIGINT, SIGQUIT};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (noted & bit_of(numbers[i]))
            return numbers[i];
    return 0;
}

void signals_obey(int number)
{
    struct sigaction caught;
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &caught);
    raise(number);
    sigaction(number, &caught, nullptr);
}

void signals_share_terminal(bool shared)
{
    handle(SIGTSTP, shared ? SIG_DFL : note_signal);
    if (!shared)
        noted &= ~(bit_of(SIGINT) | bit_of(SIGQUIT));
}
