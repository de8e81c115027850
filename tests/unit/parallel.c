/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "jobs/parallel.h"

#include <sched.h>

#include "support/suite.h"

enum { COUNT = 2000, MEMORY = 1 << 20 };

typedef struct {
    atomic_int calls[COUNT + 1];
    atomic_size_t ready;
    atomic_bool went_wrong;
} Tally;

static void count_call(void *context, size_t index, Budget *share)
{
    Tally *tally = context;
    tally->calls[index]++;
    if (index >= tally->ready || share->memory_limit * parallel_thread_count(COUNT) > MEMORY)
        tally->went_wrong = true;
}

TEST(a_growing_loop_takes_each_index_once_and_none_before_it_is_ready)
{
    Tally tally = {.ready = 1};
    Budget budget = {.memory_limit = MEMORY};
    ParallelLoop *loop = parallel_begin(count_call, &tally, tally.ready, &budget);
    while (tally.ready < COUNT) {
        parallel_extend(loop, ++tally.ready);
        if (tally.ready == COUNT / 2)
            sched_yield();
    }
    parallel_finish(loop);
    ck_assert(!tally.went_wrong);
    for (int i = 0; i <= COUNT; i++)
        ck_assert_int_eq(tally.calls[i], i < COUNT);
}
