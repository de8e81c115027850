/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Work on every core. These calls may nest: the inner ones get the cores that the outer leave
 * free. */
#pragma once

#include "jobs/budget.h"

enum { PARALLEL_THREADS_MAX = 8 };

/* The threads that would share that many calls. */
size_t parallel_thread_count(size_t count);

typedef void (*PartBody)(void *context, int part, int parts);

/* Calls `body` for each part, at once as far as cores are free. Part 0 runs on this thread. */
void parallel_parts(PartBody body, void *context, int parts);

typedef void (*LoopBody)(void *context, size_t index, Budget *share);

/* Calls `body` for each index below `count`, from several threads, until the budget is cancelled.
 * Each call has its deadline and a share of its memory. What needs more must be left to be done
 * alone: then the limit holds for the whole process, and no result depends on what ran beside it.
 */
void parallel_for(LoopBody body, void *context, size_t count, Budget *budget);

/* The same for work that is still being found: other cores start on it, while this thread goes on
 * and raises the count. They stop if they catch up. Finishing joins in, and frees the loop. */
typedef struct ParallelLoop ParallelLoop;

ParallelLoop *parallel_begin(LoopBody body, void *context, size_t count, Budget *budget);
void parallel_extend(ParallelLoop *loop, size_t count);
void parallel_finish(ParallelLoop *loop);
