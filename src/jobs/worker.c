/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "jobs/worker.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "jobs/thread.h"

/* Each job has a thread to itself, and only the main thread sees the list, so nothing is locked. */
struct Worker {
    Job *jobs;        /* the oldest first */
    int done_pipe[2]; /* the address of each job that is done; -1 if there is no pipe */
};

Worker *worker_new(void)
{
    Worker *worker = memory_new(1, sizeof *worker);
    if (!file_make_pipe(worker->done_pipe, 0))
        worker->done_pipe[0] = worker->done_pipe[1] = -1;
    return worker;
}

void worker_free(Worker *worker)
{
    for (Job *job = worker->jobs; job; job = job->next)
        if (job->handle)
            job_abandon(job->handle);
    while (!worker_is_idle(worker))
        worker_collect(worker, -1);
    if (worker->done_pipe[0] >= 0) {
        close(worker->done_pipe[0]);
        close(worker->done_pipe[1]);
    }
    free(worker);
}

void *job_new(const JobType *type, size_t memory_limit)
{
    Job *job = memory_new(1, type->size);
    job->type = type;
    job->budget.memory_limit = memory_limit;
    return job;
}

static void job_free(Job *job)
{
    if (job->type->release)
        job->type->release(job);
    free(job);
}

static void *run_job(void *argument)
{
    Job *job = argument;
    if (!job->budget.cancelled)
        job->type->run(job);
    while (write(job->worker->done_pipe[1], &argument, sizeof argument) < 0)
        continue;
    return nullptr;
}

/* The oldest job that has the thing, or waits for it. */
static Job *first_sharing(const Worker *worker, const void *shared)
{
    Job *job = shared ? worker->jobs : nullptr;
    while (job && job->shared != shared)
        job = job->next;
    return job;
}

/* The link that points to `job`; for nullptr, the end of the list. */
static Job **link_to(Worker *worker, const Job *job)
{
    Job **link = &worker->jobs;
    while (*link != job)
        link = &(*link)->next;
    return link;
}

static bool start_thread(Job *job)
{
    job->has_thread = job->worker->done_pipe[1] >= 0 && thread_start(&job->thread, run_job, job);
    return job->has_thread;
}

static bool submit(Worker *worker, Job *job)
{
    job->worker = worker;
    if (!first_sharing(worker, job->shared) && !start_thread(job))
        return false;
    *link_to(worker, nullptr) = job;
    return true;
}

bool job_start(Worker *worker, Job *job, Job **handle, void *owner, Error *error)
{
    job_abandon(handle);
    if (!submit(worker, job)) {
        job_free(job);
        error_set(error, ERROR_MEMORY, "cannot start a thread: the system is short of resources");
        return false;
    }
    job->owner = owner;
    job->handle = handle;
    *handle = job;
    return true;
}

void job_abandon(Job **handle)
{
    if (!*handle)
        return;
    (*handle)->budget.cancelled = true;
    (*handle)->handle = nullptr;
    *handle = nullptr;
}

/* Giving back a large table takes long enough to be felt, so that is a job too. */
typedef struct {
    Job job;
    void (*release)(void *thing);
} Disposal;

static void run_disposal(Job *job)
{
    ((Disposal *)job)->release(job->shared);
}

void worker_dispose(Worker *worker, void (*release)(void *thing), void *thing)
{
    static const JobType type = {.size = sizeof(Disposal), .run = run_disposal};
    Disposal *disposal = job_new(&type, 0);
    disposal->release = release;
    disposal->job.shared = thing;
    if (!submit(worker, &disposal->job)) {
        release(thing);
        free(disposal);
    }
}

int worker_descriptor(const Worker *worker)
{
    return worker->done_pipe[0];
}

static void finish_job(Worker *worker, Job *job)
{
    if (job->has_thread)
        pthread_join(job->thread, nullptr);
    if (job->handle) {
        *job->handle = nullptr;
        job->handle = nullptr;
        job->type->finish(job, job->owner);
    }
    *link_to(worker, job) = job->next;
    Job *waiting = first_sharing(worker, job->shared);
    job_free(job);
    /* It has been accepted, so it must run, if need be on this thread. */
    if (waiting && !start_thread(waiting))
        run_job(waiting);
}

bool worker_collect(Worker *worker, int milliseconds)
{
    struct pollfd done = {.fd = worker->done_pipe[0], .events = POLLIN};
    void *job = nullptr;
    bool any = false;
    while (!worker_is_idle(worker) && poll(&done, 1, any ? 0 : milliseconds) > 0 &&
           read(done.fd, &job, sizeof job) == sizeof job) {
        finish_job(worker, job);
        any = true;
    }
    return any;
}

bool worker_is_idle(const Worker *worker)
{
    return !worker->jobs;
}
