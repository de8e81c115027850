/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/repair.h"

#include "puzzle/format.h"

void repair_open(Repair *repair, const Puzzle *original, uint64_t fingerprint, const Puzzle *open)
{
    const RepairOps *ops = original->kind == open->kind ? puzzle_repair(original) : nullptr;
    const int changes = ops ? ops->count(original, open) : NOT_A_REPAIR;
    if (changes == NOT_A_REPAIR) {
        repair_close(repair);
        return;
    }
    if (!repair->original || repair->fingerprint != fingerprint) {
        repair_close(repair);
        *repair =
            (Repair){.original = puzzle_copy(original), .fingerprint = fingerprint, .ops = ops};
    }
    repair->changes = changes;
}

void repair_close(Repair *repair)
{
    job_abandon(&repair->job);
    puzzle_free(repair->original);
    *repair = (Repair){};
}

typedef struct {
    Job job;
    Puzzle *puzzle;
    Verdict fewest;
} FewestJob;

static void run_fewest(Job *job)
{
    FewestJob *own = (FewestJob *)job;
    Puzzle *repaired = nullptr;
    own->fewest = puzzle_repair(own->puzzle)->fewest(own->puzzle, &job->budget, &repaired);
    puzzle_free(repaired);
}

static void finish_fewest(Job *job, void *owner)
{
    ((Repair *)owner)->fewest = ((FewestJob *)job)->fewest;
}

static void release_fewest(Job *job)
{
    puzzle_free(((FewestJob *)job)->puzzle);
}

void repair_update(Repair *repair, Worker *worker, Verdict par, size_t memory)
{
    static const JobType type = {"Analysing", sizeof(FewestJob), run_fewest, finish_fewest,
                                 release_fewest};
    if (!repair->original || repair->job || repair->fewest.outcome != OUTCOME_UNKNOWN ||
        (repair->changes == 0 && par.outcome != OUTCOME_LOST))
        return;
    FewestJob *own = job_new(&type, memory);
    own->puzzle = puzzle_copy(repair->original);
    Error ignored; /* the analysis says that no job can start */
    job_start(worker, &own->job, &repair->job, repair, &ignored);
}

bool repair_is_under_way(const Repair *repair)
{
    const Outcome outcome = repair->fewest.outcome;
    return (outcome == OUTCOME_WINS || outcome == OUTCOME_UNPROVED) && repair->fewest.cost > 0;
}

Label repair_name_changes(const Repair *repair)
{
    const RepairOps *ops = repair->ops;
    return label_printf("%d %s%s %s", repair->changes, ops->change, plural(repair->changes),
                        ops->done);
}
