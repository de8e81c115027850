/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One run of someone else's program. It is timed by the CPU that it uses, so a busy machine or a
 * Ctrl-Z makes no difference; its output is bounded, and nothing is left over. */
#pragma once

#include <signal.h>
#include <sys/types.h>

#include "base/text.h"

/* Wall time, less the time for which we were suspended. {} starts at its first reading. */
typedef struct {
    double seconds, last_read;
} Stopwatch;

typedef struct {
    char *const *command;
    double timeout; /* the most CPU time for a run, and the most time that it may sit idle */
    const volatile sig_atomic_t *interrupted; /* a signal handler sets it to stop the run */
    Stopwatch stopwatch;                      /* goes on from run to run */
} Program;

typedef enum {
    ENDING_EXITED,    /* `code` is its status */
    ENDING_KILLED,    /* `code` is the signal */
    ENDING_TIMED_OUT, /* used too much CPU time */
    ENDING_IDLE,      /* slept or waited for too long */
    ENDING_FLOODED,   /* wrote more than 1 MiB and four times its input */
    ENDING_INTERRUPTED,
} Ending;

typedef struct {
    Ending ending;
    int code;
    double cpu_seconds, idle_seconds;
    size_t peak_memory;
    bool peak_is_bound;  /* it used less, but the system counts what it inherited from us */
    Text output, errors; /* of the errors, only the end is kept */
} Run;

/* Read it often: a long gap between readings is taken for a suspension. */
double stopwatch_read(Stopwatch *stopwatch);

/* Gives `input` on its standard input. Fails only if the program cannot be started. */
bool process_run(Program *program, const Text *input, Run *run, Error *error);
void run_free(Run *run);

/* Waits for a child to end. `status` may be nullptr. */
bool process_wait(pid_t child, int *status);
