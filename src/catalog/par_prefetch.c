#include "catalog/par_prefetch.h"

#include <stdlib.h>

#include "base/memory.h"

enum { GLANCE_MEMORY = 12 << 20, GLANCE_PUZZLES = 32 };

struct Glance {
    Job job;
    Glance **owner; /* NULL once abandoned */
    int count, done;
    struct {
        ShelfEntry *entry;
        Puzzle *copy;
        Verdict par;
    } items[GLANCE_PUZZLES];
};

static void run_glance(Job *job)
{
    Glance *glance = (Glance *)job;
    for (; glance->done < glance->count && !job->effort.cancelled; glance->done++) {
        const Puzzle *puzzle = glance->items[glance->done].copy;
        Solver *solver = puzzle->kind->solver_new(puzzle);
        glance->items[glance->done].par = puzzle->kind->judge(solver, puzzle->start, &job->effort);
        puzzle->kind->solver_free(solver);
    }
}

static void finish_glance(Job *job)
{
    Glance *glance = (Glance *)job;
    for (int i = 0; i < glance->count; i++) {
        if (glance->owner)
            glance->items[i].entry->par = glance->items[i].par;
        puzzle_free(glance->items[i].copy);
    }
    if (glance->owner)
        *glance->owner = NULL;
    free(glance);
}

void glance_tend(Glance **glance, Worker *worker, ShelfEntry *const *entries, int count)
{
    if (*glance)
        return;
    Glance next = {
        .job = {.run = run_glance, .finish = finish_glance, .effort.memory_limit = GLANCE_MEMORY},
        .owner = glance};
    for (int i = 0; i < count && next.count < GLANCE_PUZZLES; i++)
        if (entries[i]->par.outcome == OUTCOME_UNKNOWN) {
            next.items[next.count].entry = entries[i];
            next.items[next.count++].copy = puzzle_copy(entries[i]->puzzle);
        }
    if (next.count > 0) {
        *glance = memory_copy(&next, sizeof next);
        worker_submit(worker, &(*glance)->job);
    }
}

void glance_abandon(Glance **glance)
{
    if (*glance) {
        (*glance)->owner = NULL;
        (*glance)->job.effort.cancelled = true;
    }
    *glance = NULL;
}
