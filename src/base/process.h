/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running someone else's program: no shell, a time limit, bounded output, and nothing left over. */
#pragma once

#include <signal.h>
#include <sys/types.h>

#include "base/text.h"

enum { PROCESS_OUTPUT_MAX = 1 << 20 };

typedef enum {
    ENDING_EXITED, /* `code` is its status */
    ENDING_KILLED, /* `code` is the signal */
    ENDING_TIMED_OUT,
    ENDING_FLOODED, /* wrote more than PROCESS_OUTPUT_MAX */
    ENDING_INTERRUPTED,
} Ending;

typedef struct {
    Ending ending;
    int code;
    double seconds;
    Text output, errors; /* the caller frees them; of the errors, only the end is kept */
} Run;

/* Gives `input` on its standard input. Stops early once a signal
 * handler sets `interrupted`. Fails only if the program cannot be started. */
bool process_run(char *const command[], const Text *input, double timeout,
                 const volatile sig_atomic_t *interrupted, Run *run, Error *error);

/* Waits for a child to end. `status` may be NULL. */
bool process_wait(pid_t child, int *status);
