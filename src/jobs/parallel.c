/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "jobs/parallel.h"

#include <stdlib.h>

#include "base/memory.h"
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
    pthread_t helpers[PARALLEL_THREADS_MAX];
    int started;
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

/* Part 0 is left for the caller. */
static void start_team(Team *team, PartBody body, void *context, int parts)
{
    *team = (Team){body, context, parts, .next = 1, .at_work = 1};
    while (team->started + 1 < parts && add_helper(team, &team->helpers[team->started]))
        team->started++;
}

static void finish_team(Team *team)
{
    take_parts(team);
    while (team->started > 0)
        pthread_join(team->helpers[--team->started], nullptr);
}

void parallel_parts(PartBody body, void *context, int parts)
{
    Team team;
    start_team(&team, body, context, parts);
    body(context, 0, parts);
    finish_team(&team);
}

struct ParallelLoop {
    LoopBody body;
    void *context;
    Budget *budget;
    atomic_size_t count, next;
    Team early;
};

static bool take_index(ParallelLoop *loop, size_t *index)
{
    for (*index = loop->next; *index < loop->count;)
        if (atomic_compare_exchange_weak(&loop->next, index, *index + 1))
            return true;
    return false;
}

static void run_loop(void *context, int part, int parts)
{
    ParallelLoop *loop = context;
    for (size_t i = 0; !budget_is_cancelled(loop->budget) && take_index(loop, &i);) {
        Budget share = {.memory_limit = loop->budget->memory_limit / (size_t)parts,
                        .deadline = loop->budget->deadline,
                        .whole = loop->budget,
                        .on_progress = part == 0 ? loop->budget->on_progress : nullptr};
        loop->body(loop->context, i, &share);
    }
}

void parallel_for(LoopBody body, void *context, size_t count, Budget *budget)
{
    ParallelLoop loop = {body, context, budget, .count = count};
    parallel_parts(run_loop, &loop, (int)parallel_thread_count(count));
}

ParallelLoop *parallel_begin(LoopBody body, void *context, size_t count, Budget *budget)
{
    ParallelLoop *loop = memory_new(1, sizeof *loop);
    *loop = (ParallelLoop){body, context, budget, .count = count};
    start_team(&loop->early, run_loop, loop, (int)parallel_thread_count(SIZE_MAX));
    return loop;
}

void parallel_extend(ParallelLoop *loop, size_t count)
{
    loop->count = count;
}

void parallel_finish(ParallelLoop *loop)
{
    parallel_parts(run_loop, loop, loop->early.parts);
    finish_team(&loop->early);
    free(loop);
}
