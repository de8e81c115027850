/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/stress.h"

#include "base/memory.h"
#include "grader/shrink.h"
#include "puzzle/grading.h"

enum { ROUNDS = 12 };

constexpr double testing_share = 0.6; /* of the time; the rest is kept for shrinking */

/* Small files first, since their faults are the easiest to read. Many data sets go in each run,
 * since starting a program can take longer than all of them. */
static const struct {
    TrialSize size;
    int count;
    bool judges_layout;
} schedule[] = {
    {TRIAL_TINY, 1, false},    {TRIAL_TINY, 64, false},   {TRIAL_SMALL, 64, true},
    {TRIAL_SMALL, 64, false},  {TRIAL_MEDIUM, 16, false}, {TRIAL_MEDIUM, 16, true},
    {TRIAL_LARGEST, 4, false}, {TRIAL_LARGEST, 4, true},
};

/* A slow program is blamed only for a single data set, or for a file whose halves are quick: any
 * right program is too slow for a long enough file. Returns the time taken if all passes. */
static double examine(StressRun *stress, const Batch *batch)
{
    const double timeout = stress->program.timeout;
    Trial trial = stress_try(stress, batch, nullptr);
    double seconds = trial.run.cpu_seconds + trial.run.idle_seconds;
    bool guilty = trial.fault != FAULT_NONE && trial.fault != FAULT_STOPPED;
    if (trial.fault == FAULT_SLOW && batch->count > 1) {
        const int half = batch->count / 2;
        Batch halves[] = {batch_part(batch, 0, half), batch_part(batch, half, batch->count - half)};
        seconds = 0;
        for (size_t i = 0; i < COUNT_OF(halves); i++) {
            if (!stress->batch.count)
                seconds += stress_is_over(stress) ? timeout : examine(stress, &halves[i]);
            batch_free(&halves[i]);
        }
        guilty = !stress->batch.count && seconds < timeout / 4;
    }
    if (guilty)
        stress_adopt(stress, batch, nullptr, &trial);
    else
        trial_free(&trial);
    return seconds;
}

void stress_random(StressRun *stress)
{
    const GradingOps *grading = stress->kind->grading;
    for (size_t turn = 0; turn < ROUNDS * COUNT_OF(schedule) || stress->use_all_the_time; turn++) {
        const size_t row = turn % COUNT_OF(schedule);
        Batch batch = {.judges_layout = schedule[row].judges_layout && grading->judges_layout};
        for (int i = 0; i < schedule[row].count; i++)
            batch_add(&batch, grading->trial(schedule[row].size, &stress->random));
        examine(stress, &batch);
        batch_free(&batch);
        if (stress->batch.count || stress_is_over(stress) ||
            stopwatch_read(&stress->program.stopwatch) > stress->seconds * testing_share)
            break;
    }
    if (stress->batch.count)
        shrink(stress);
}

void stress_input(StressRun *stress, const Batch *batch, const Text *input)
{
    Trial trial = stress_try(stress, batch, input);
    if (trial.fault == FAULT_NONE || trial.fault == FAULT_STOPPED) {
        trial_free(&trial);
        return;
    }
    stress_adopt(stress, batch, input, &trial);
    shrink(stress);
}
