/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playing an impossible puzzle: the player changes it as little as will do, and wins the result.
 * The score is the number of changes. */
#pragma once

#include "jobs/worker.h"
#include "puzzle/repair.h"

/* {} is no repair. */
typedef struct {
    Puzzle *original; /* nullptr unless the open puzzle is this one, or could be a repair of it */
    uint64_t fingerprint;
    const RepairOps *ops; /* the original's */
    int changes;          /* that lead from it to the open puzzle */
    Verdict fewest;       /* OUTCOME_UNKNOWN until a job has found it */
    Job *job;
} Repair;

/* Call this when a puzzle is opened, with the one that it was edited from in the first place, or
 * else with itself. What is known about that one is kept, if it is the same as before. */
void repair_open(Repair *repair, const Puzzle *original, uint64_t fingerprint, const Puzzle *open);
void repair_close(Repair *repair);
/* Has a job find the fewest changes, if they are wanted. `par` is the open puzzle's. */
void repair_update(Repair *repair, Worker *worker, Verdict par, size_t memory);

/* Whether the original is known to need changes, and some may do. */
bool repair_is_under_way(const Repair *repair);
/* Such as "2 festivals cancelled". */
Label repair_name_changes(const Repair *repair);
