/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Background jobs, so that the main thread never waits for a search. Every function here is for
 * the main thread.
 *
 * The rule of ownership: `run` touches only the job itself and its `shared` thing. Whoever starts a
 * job holds a handle to it, which is cleared when the job finishes or is abandoned. The worker
 * frees the job. */
#pragma once

#include <pthread.h>

#include "base/error.h"
#include "jobs/budget.h"

typedef struct Job Job;

typedef struct {
    const char *activity;  /* for the progress line: "Solving" */
    size_t size;           /* of the struct that starts with the Job */
    void (*run)(Job *job); /* on another thread; skipped if it is cancelled before its turn */
    /* On the main thread, unless the job was abandoned. The handle is clear by then, and no
     * other job has the shared thing. */
    void (*finish)(Job *job, void *owner);
    void (*release)(Job *job); /* frees what the job holds, in every case; may be nullptr */
} JobType;

struct Job {
    const JobType *type;
    Budget budget;
    /* Something that outlasts the job, such as a solver; or nullptr. Jobs that share a thing run in
     * turn, and all others at once. It must be freed through worker_dispose. */
    void *shared;

    /* Private. */
    struct Worker *worker;
    void *owner;
    Job **handle;
    Job *next;
    bool has_thread;
    pthread_t thread;
};

typedef struct Worker Worker;

Worker *worker_new(void);
/* Abandons the jobs that are left, and waits for them. */
void worker_free(Worker *worker);

/* A zeroed job, to fill in and start. */
[[gnu::returns_nonnull]]
void *job_new(const JobType *type, size_t memory_limit);
/* Abandons the job that `*handle` holds, and puts this one there. If no thread can be started, it
 * frees the job and fails. */
bool job_start(Worker *worker, Job *job, Job **handle, void *owner, Error *error);
/* Cancels the job, if there is one, and clears the handle. It will not be finished. To stop a job
 * and still have its results, set `budget.cancelled` instead. */
void job_abandon(Job **handle);

/* Calls `release`, once the jobs that share `thing` have done with it. */
void worker_dispose(Worker *worker, void (*release)(void *thing), void *thing);

/* Becomes readable when there is a job to finish. */
int worker_descriptor(const Worker *worker);
/* Finishes the jobs that are done, waiting that long for one if none is; -1 waits for ever.
 * Returns whether there were any. */
bool worker_collect(Worker *worker, int milliseconds);
bool worker_is_idle(const Worker *worker);
