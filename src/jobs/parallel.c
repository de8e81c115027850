/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "jobs/parallel.h"

#include "base/number.h"
#include "base/platform.h"
#include "jobs/thread.h"

/* Threads that were started here and are at work, less those that wait for them. */
static atomic_int extra_threads;

size_t parallel_thread_count(size_t count)
{
    if (count < 2)
        return 1;
    return min_size(count, (size_t)min_int(platform_core_count(), PARALLEL_THREADS_MAX));
}

typedef struct {
    PartBody body;
    void *context;
    int parts;
    atomic_int next;
    atomic_int at_work;
} Team;

/* The last one to finish hands its core to the caller, which has been waiting. */
static void *take_parts(void *argument)
{
    Team *team = argument;
    for (int part = team->next++; part < team->parts; part = team->next++)
        team->body(team->context, part, team->parts);
    if (--team->at_work > 0)
        extra_threads--;
    return nullptr;
}

static bool add_helper(Team *team, pthread_t *helper)
{
    team->at_work++;
    if (++extra_threads < (int)parallel_thread_count(SIZE_MAX) &&
        thread_start(helper, take_parts, team))
        return true;
    extra_threads--;
    team->at_work--;
    return false;
}

void parallel_parts(PartBody body, void *context, int parts)
{
    Team team = {body, context, parts, .next = 1, .at_work = 1};
    pthread_t helpers[PARALLEL_THREADS_MAX];
    int started = 0;
    while (started + 1 < parts && add_helper(&team, &helpers[started]))
        started++;
    body(context, 0, parts);
    take_parts(&team);
    while (started > 0)
        pthread_join(helpers[--started], nullptr);
}

typedef struct {
    LoopBody body;
    void *context;
    size_t count;
    Budget *budget;
    atomic_size_t next;
} ParallelLoop;

static void run_loop(void *context, int part, int parts)
{
    ParallelLoop *loop = context;
    for (size_t i = loop->next++; i < loop->count && !budget_is_cancelled(loop->budget);
         i = loop->next++) {
        Budget share = {.memory_limit = loop->budget->memory_limit / (size_t)parts,
                        .deadline = loop->budget->deadline,
                        .whole = loop->budget,
                        .on_progress = part == 0 ? loop->budget->on_progress : nullptr};
        loop->body(loop->context, i, &share);
    }
}

void parallel_for(LoopBody body, void *context, size_t count, Budget *budget)
{
    ParallelLoop loop = {.body = body, .context = context, .count = count, .budget = budget};
    parallel_parts(run_loop, &loop, (int)parallel_thread_count(count));
}
