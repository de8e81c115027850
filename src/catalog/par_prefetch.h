/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Par for the rows of a puzzle list, from searches that are too small to notice. */
#pragma once

#include "catalog/puzzle_list.h"
#include "jobs/worker.h"

typedef struct ParPrefetch ParPrefetch;

/* Starts on the first of `entries` that has no par yet, unless `*glance` is still at work. */
void par_prefetch_tend(ParPrefetch **prefetch, Worker *worker, PuzzleEntry *const *entries,
                       int count);
/* Call this before freeing any list whose entries were given. */
void par_prefetch_abandon(ParPrefetch **prefetch);
