/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/par_prefetch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/score.h"
#include "puzzle/format.h"
#include "puzzle/repair.h"

enum { PREFETCH_MEMORY = 12 << 20 };

typedef struct {
    Job job;
    int count;
    Puzzle **puzzles;
    Par *pars;
} ParJob;

void par_prefetch_init(ParPrefetch *prefetch)
{
    *prefetch = (ParPrefetch){.found.value_size = sizeof(Par)};
}

void par_prefetch_free(ParPrefetch *prefetch)
{
    job_abandon(&prefetch->job);
    map_clear(&prefetch->found);
}

Par par_prefetch_find(const ParPrefetch *prefetch, uint64_t fingerprint)
{
    const Par *par = map_find(&prefetch->found, fingerprint);
    return par ? *par : (Par){OUTCOME_UNKNOWN, PAR_UNKNOWN};
}

static Par find_par(const Puzzle *puzzle, Budget *budget)
{
    const PuzzleKind *kind = puzzle->kind;
    Solver *solver = kind->solver->create(puzzle);
    const Verdict verdict = kind->solver->solve(solver, puzzle->start, budget);
    kind->solver->destroy(solver);
    Puzzle *repaired = nullptr;
    const Verdict best = verdict.outcome == OUTCOME_LOST && kind->repair
                             ? kind->repair(puzzle)->fewest(puzzle, budget, &repaired)
                             : verdict;
    puzzle_free(repaired);
    return (Par){verdict.outcome, best.outcome == OUTCOME_WINS ? best.cost : PAR_UNKNOWN};
}

static void run(Job *job)
{
    ParJob *own = (ParJob *)job;
    for (int i = 0; i < own->count && !job->budget.cancelled; i++)
        own->pars[i] = find_par(own->puzzles[i], &job->budget);
}

static void finish(Job *job, void *owner)
{
    const ParJob *own = (ParJob *)job;
    ParPrefetch *prefetch = owner;
    for (int i = 0; i < own->count; i++)
        map_put(&prefetch->found, puzzle_fingerprint(own->puzzles[i]), &own->pars[i]);
}

static void release(Job *job)
{
    ParJob *own = (ParJob *)job;
    for (int i = 0; i < own->count; i++)
        puzzle_free(own->puzzles[i]);
    free(own->puzzles);
    free(own->pars);
}

void par_prefetch_start(ParPrefetch *prefetch, Worker *worker, const Puzzle *const *puzzles,
                        int count)
{
    static const JobType type = {"Finding par", sizeof(ParJob), run, finish, release};
    if (count == 0)
        return;
    ParJob *own = job_new(&type, PREFETCH_MEMORY);
    own->count = count;
    own->puzzles = memory_new((size_t)count, sizeof(Puzzle *));
    own->pars = memory_new((size_t)count, sizeof(Par));
    for (int i = 0; i < count; i++)
        own->puzzles[i] = puzzle_copy(puzzles[i]);
    Error ignored; /* par stays unknown */
    job_start(worker, &own->job, &prefetch->job, prefetch, &ignored);
}
