/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "jobs/thread.h"

#include <signal.h>

/* The default is too small on musl and macOS, and on glibc as large as `ulimit -s` says. */
enum { STACK_BYTES = 4 << 20 };

bool thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    pthread_attr_destroy(&attributes);
    return started;
}
