/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "jobs/worker.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "jobs/thread.h"

/* The jobs stand in one list: those that are done, then the one that runs, then the rest. */
struct Worker {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    Job *first, *last;
    Job *current; /* the first that is not done */
    bool has_thread, closing;
    int done_pipe[2]; /* a byte for each job that is done */
};

/* The lock is held before and after, but not while the job runs. */
static void run_current(Worker *worker)
{
    Job *job = worker->current;
    pthread_mutex_unlock(&worker->lock);
    if (!job->budget.cancelled)
        job->run(job);
    pthread_mutex_lock(&worker->lock);
    worker->current = job->next;
    pthread_mutex_unlock(&worker->lock);
    if (write(worker->done_pipe[1], "", 1) != 1)
        abort();
    pthread_mutex_lock(&worker->lock);
}

static void *work(void *argument)
{
    Worker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (worker->current || !worker->closing) {
        if (worker->current)
            run_current(worker);
        else
            pthread_cond_wait(&worker->wake, &worker->lock);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

Worker *worker_new(void)
{
    Worker *worker = memory_new(1, sizeof *worker);
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->wake, NULL);
    if (!file_make_pipe(worker->done_pipe, 0))
        abort();
    worker->has_thread = thread_start(&worker->thread, work, worker);
    return worker;
}

void worker_free(Worker *worker)
{
    while (!worker_is_idle(worker))
        worker_collect(worker, -1);
    pthread_mutex_lock(&worker->lock);
    worker->closing = true;
    pthread_cond_signal(&worker->wake);
    pthread_mutex_unlock(&worker->lock);
    if (worker->has_thread)
        pthread_join(worker->thread, NULL);
    close(worker->done_pipe[0]);
    close(worker->done_pipe[1]);
    free(worker);
}

void worker_submit(Worker *worker, Job *job)
{
    pthread_mutex_lock(&worker->lock);
    job->next = NULL;
    *(worker->first ? &worker->last->next : &worker->first) = job;
    worker->last = job;
    if (!worker->current)
        worker->current = job;
    if (!worker->has_thread)
        run_current(worker);
    pthread_cond_signal(&worker->wake);
    pthread_mutex_unlock(&worker->lock);
}

typedef struct {
    Job job;
    void (*release)(void *thing);
    void *thing;
} Disposal;

static void run_disposal(Job *job)
{
    const Disposal *disposal = (Disposal *)job;
    disposal->release(disposal->thing);
}

static void finish_disposal(Job *job)
{
    free(job);
}

void worker_dispose(Worker *worker, void (*release)(void *thing), void *thing)
{
    const Disposal disposal = {{.run = run_disposal, .finish = finish_disposal}, release, thing};
    worker_submit(worker, memory_copy(&disposal, sizeof disposal));
}

int worker_descriptor(const Worker *worker)
{
    return worker->done_pipe[0];
}

bool worker_collect(Worker *worker, int milliseconds)
{
    struct pollfd done = {.fd = worker->done_pipe[0], .events = POLLIN};
    char bytes[64];
    if (worker_is_idle(worker) || poll(&done, 1, milliseconds) <= 0)
        return false;
    for (ssize_t count = read(done.fd, bytes, sizeof bytes); count > 0; count--) {
        pthread_mutex_lock(&worker->lock);
        Job *job = worker->first;
        worker->first = job->next;
        pthread_mutex_unlock(&worker->lock);
        job->finish(job);
    }
    return true;
}

bool worker_is_idle(const Worker *worker)
{
    return !worker->first;
}
