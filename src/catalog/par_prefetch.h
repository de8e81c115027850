/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Par for the rows of a puzzle list, from searches that are too small to notice. */
#pragma once

#include "base/map.h"
#include "jobs/worker.h"
#include "puzzle/solver.h"

typedef struct {
    Outcome outcome;
    int cost; /* of a win; or, if it is lost, the fewest changes that repair it; or PAR_UNKNOWN */
} Par;

typedef struct {
    Map found;
    Job *job;
} ParPrefetch;

void par_prefetch_init(ParPrefetch *prefetch);
void par_prefetch_free(ParPrefetch *prefetch);

/* Its outcome is OUTCOME_UNKNOWN until a job has looked. */
Par par_prefetch_find(const ParPrefetch *prefetch, uint64_t fingerprint);
/* Starts a job for the puzzles, which it copies, in place of any other. */
void par_prefetch_start(ParPrefetch *prefetch, Worker *worker, const Puzzle *const *puzzles,
                        int count);
