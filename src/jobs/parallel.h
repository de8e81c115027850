/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Many searches at once, on every core. */
#pragma once

#include "jobs/budget.h"

typedef void (*LoopBody)(void *context, size_t index, Budget *share);

/* The threads that would share that many calls. */
size_t parallel_thread_count(size_t count);

/* Calls `body` for each index below `count`, from several threads, until the budget is cancelled.
 * Each call has its deadline and a share of its memory. What needs more must be left to be done
 * alone: then the limit holds for the whole process, and no result depends on what ran beside it.
 */
void parallel_for(LoopBody body, void *context, size_t count, Budget *budget);
