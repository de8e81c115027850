/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "jobs/parallel.h"

#include "base/number.h"
#include "base/platform.h"
#include "jobs/thread.h"

/* A share holds the deepest contest yards that are known. A larger one would only waste more
 * time on a search that outgrows it and has to start again. */
enum { THREADS_MAX = 8, SHARE_MAX = 256 << 20 };

typedef struct {
    LoopBody body;
    void *context;
    size_t count, memory_share;
    Budget *budget;
    pthread_t caller;
    atomic_size_t next;
} ParallelLoop;

static void *work(void *argument)
{
    ParallelLoop *loop = argument;
    for (size_t i = loop->next++; i < loop->count && !budget_is_cancelled(loop->budget);
         i = loop->next++) {
        Budget share = {.memory_limit = loop->memory_share,
                        .deadline = loop->budget->deadline,
                        .whole = loop->budget};
        if (pthread_equal(pthread_self(), loop->caller))
            share.on_progress = loop->budget->on_progress;
        loop->body(loop->context, i, &share);
    }
    return NULL;
}

size_t parallel_thread_count(size_t count)
{
    if (count < 2)
        return 1;
    const size_t threads = (size_t)min_int(platform_core_count(), THREADS_MAX);
    return count < threads ? count : threads;
}

void parallel_for(LoopBody body, void *context, size_t count, Budget *budget)
{
    const size_t threads = parallel_thread_count(count);
    const size_t share = budget->memory_limit / threads;
    ParallelLoop loop = {.body = body,
                         .context = context,
                         .count = count,
                         .memory_share = share < SHARE_MAX ? share : SHARE_MAX,
                         .budget = budget,
                         .caller = pthread_self()};
    pthread_t helpers[THREADS_MAX];
    size_t started = 0;
    while (started + 1 < threads && thread_start(&helpers[started], work, &loop))
        started++;
    work(&loop);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}
