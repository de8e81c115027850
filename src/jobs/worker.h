/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One thread that runs jobs in order, so that the main thread never waits for a search. Every
 * function here is for the main thread. If the system grants no thread, each job runs as it is
 * submitted. */
#pragma once

#include <stdbool.h>

#include "jobs/budget.h"

/* The first member of a larger struct, which the worker has to itself until `finish`. */
typedef struct Job {
    void (*run)(struct Job *job);    /* on the worker; skipped if cancelled before its turn */
    void (*finish)(struct Job *job); /* back on the main thread, always; frees the job */
    Budget budget;
    struct Job *next;
} Job;

typedef struct Worker Worker;

Worker *worker_new(void);
/* Waits for the jobs that are left, and finishes them. Cancel them first. */
void worker_free(Worker *worker);

void worker_submit(Worker *worker, Job *job);
/* Calls `release` on the worker, once the jobs before it have done with `thing`. */
void worker_dispose(Worker *worker, void (*release)(void *thing), void *thing);

/* Becomes readable when there is a job to finish. */
int worker_descriptor(const Worker *worker);
/* Finishes the jobs that are done, waiting that long for one if none is; -1 waits for ever.
 * Returns whether there were any. */
bool worker_collect(Worker *worker, int milliseconds);
bool worker_is_idle(const Worker *worker);
