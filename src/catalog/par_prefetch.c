/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/par_prefetch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "puzzle/solver.h"

enum { PREFETCH_MEMORY = 12 << 20, PREFETCH_PUZZLES = 32 };

typedef struct {
    Job job;
    int count, done;
    struct {
        PuzzleEntry *entry; /* not for `run` to touch */
        Puzzle *copy;
        Verdict par;
    } items[PREFETCH_PUZZLES];
} ParPrefetch;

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

static void finish_prefetch(Job *job, void *owner)
{
    const ParPrefetch *prefetch = (ParPrefetch *)job;
    for (int i = 0; i < prefetch->count; i++)
        prefetch->items[i].entry->par = prefetch->items[i].par;
}

static void release_prefetch(Job *job)
{
    ParPrefetch *prefetch = (ParPrefetch *)job;
    for (int i = 0; i < prefetch->count; i++)
        puzzle_free(prefetch->items[i].copy);
}

void par_prefetch_update(Job **job, Worker *worker, PuzzleEntry *const *entries, int count)
{
    static const JobType type = {"Finding par", sizeof(ParPrefetch), run_prefetch, finish_prefetch,
                                 release_prefetch};
    if (*job)
        return;
    ParPrefetch *next = job_new(&type, PREFETCH_MEMORY);
    for (int i = 0; i < count && next->count < PREFETCH_PUZZLES; i++)
        if (entries[i]->par.outcome == OUTCOME_UNKNOWN) {
            next->items[next->count].entry = entries[i];
            next->items[next->count++].copy = puzzle_copy(entries[i]->puzzle);
        }
    Error ignored; /* par stays unknown */
    if (next->count > 0)
        job_start(worker, &next->job, job, NULL, &ignored);
    else
        free(next);
}
