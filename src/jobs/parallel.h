/* Many searches at once, on every core. */
#pragma once

#include "jobs/budget.h"

typedef void (*Chore)(void *context, size_t index, Effort *share);

/* The threads that would share that many chores. */
size_t crew_size(size_t count);

/* Calls `chore` for each index below `count`, from several threads, until the effort is cancelled.
 * Each call has a share of the memory limit. What needs more must be left to be done alone:
 * then the limit holds for the whole process, and no result depends on what ran beside it. */
void crew_run(Chore chore, void *context, size_t count, Effort *effort);
