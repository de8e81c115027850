/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/par_prefetch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "puzzle/solver.h"

enum { PREFETCH_MEMORY = 12 << 20, PREFETCH_PUZZLES = 32 };

struct ParPrefetch {
    Job job;
    ParPrefetch **owner; /* NULL once abandoned */
    int count, done;
    struct {
        PuzzleEntry *entry;
        Puzzle *copy;
        Verdict par;
    } items[PREFETCH_PUZZLES];
};

static void run_prefetch(Job *job)
{
    ParPrefetch *prefetch = (ParPrefetch *)job;
    for (; prefetch->done < prefetch->count && !job->budget.cancelled; prefetch->done++) {
        const Puzzle *puzzle = prefetch->items[prefetch->done].copy;
        Solver *solver = puzzle->kind->solver->create(puzzle);
        prefetch->items[prefetch->done].par =
            puzzle->kind->solver->solve(solver, puzzle->start, &job->budget);
        puzzle->kind->solver->destroy(solver);
    }
}

static void finish_prefetch(Job *job)
{
    ParPrefetch *prefetch = (ParPrefetch *)job;
    for (int i = 0; i < prefetch->count; i++) {
        if (prefetch->owner)
            prefetch->items[i].entry->par = prefetch->items[i].par;
        puzzle_free(prefetch->items[i].copy);
    }
    if (prefetch->owner)
        *prefetch->owner = NULL;
    free(prefetch);
}

void par_prefetch_tend(ParPrefetch **prefetch, Worker *worker, PuzzleEntry *const *entries,
                       int count)
{
    if (*prefetch)
        return;
    ParPrefetch next = {.job = {.run = run_prefetch,
                                .finish = finish_prefetch,
                                .budget.memory_limit = PREFETCH_MEMORY},
                        .owner = prefetch};
    for (int i = 0; i < count && next.count < PREFETCH_PUZZLES; i++)
        if (entries[i]->par.outcome == OUTCOME_UNKNOWN) {
            next.items[next.count].entry = entries[i];
            next.items[next.count++].copy = puzzle_copy(entries[i]->puzzle);
        }
    if (next.count > 0) {
        *prefetch = memory_copy(&next, sizeof next);
        worker_submit(worker, &(*prefetch)->job);
    }
}

void par_prefetch_abandon(ParPrefetch **prefetch)
{
    if (*prefetch) {
        (*prefetch)->owner = NULL;
        (*prefetch)->job.budget.cancelled = true;
    }
    *prefetch = NULL;
}
