/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/stress.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "puzzle/grading.h"

enum { ROUNDS = 12 };

static const double hunting_share = 0.6; /* of the time; the rest is kept for shrinking */

/* Small files first, since their faults are the easiest to read. Many data sets go in each run,
 * since starting a program can take longer than all of them. */
static const struct {
    TrialSize size;
    int count;
} schedule[] = {
    {TRIAL_TINY, 1},    {TRIAL_TINY, 64},   {TRIAL_SMALL, 64},  {TRIAL_SMALL, 64},
    {TRIAL_MEDIUM, 16}, {TRIAL_MEDIUM, 16}, {TRIAL_LARGEST, 4}, {TRIAL_LARGEST, 4},
};

static void batch_free(Batch *batch)
{
    for (int i = 0; i < batch->count; i++)
        puzzle_free(batch->puzzles[i]);
    batch->count = 0;
}

static Batch batch_part(const Batch *batch, int first, int count)
{
    Batch part = {.count = count};
    memcpy(part.puzzles, batch->puzzles + first, (size_t)count * sizeof(Puzzle *));
    return part;
}

static bool is_over(const StressRun *stress)
{
    return *stress->program.interrupted || stress->error->kind != ERROR_NONE ||
           clock_now() > stress->deadline;
}

static Trial attempt(StressRun *stress, const Batch *batch)
{
    stress->runs++;
    if (stress->on_progress)
        stress->on_progress(stress);
    return trial_run(&stress->program, batch, stress->error);
}

/* Makes a copy of `batch` the failing input, and takes the trial over. */
static void adopt(StressRun *stress, const Batch *batch, const Trial *trial)
{
    Batch copy = {.count = batch->count};
    for (int i = 0; i < batch->count; i++)
        copy.puzzles[i] = puzzle_copy(batch->puzzles[i]);
    stress_free(stress);
    stress->input = copy;
    stress->trial = *trial;
}

/* A slow program is blamed only for a single data set, or for a file whose halves are quick: any
 * right program is too slow for a long enough file. Returns the time taken if all passes. */
static double examine(StressRun *stress, const Batch *batch)
{
    Trial trial = attempt(stress, batch);
    double seconds = trial.run.cpu_seconds + trial.run.idle_seconds;
    bool guilty = trial.fault != FAULT_NONE && trial.fault != FAULT_STOPPED;
    if (trial.fault == FAULT_SLOW && batch->count > 1) {
        const int half = batch->count / 2;
        const Batch halves[] = {batch_part(batch, 0, half),
                                batch_part(batch, half, batch->count - half)};
        seconds = 0;
        for (size_t i = 0; i < COUNT_OF(halves) && !stress->input.count; i++)
            seconds += is_over(stress) ? stress->program.timeout : examine(stress, &halves[i]);
        guilty = !stress->input.count && seconds < stress->program.timeout / 4;
    }
    if (trial.fault == FAULT_NONE)
        stress->passed += batch->count;
    if (guilty)
        adopt(stress, batch, &trial);
    else
        trial_free(&trial);
    return seconds;
}

static void search(StressRun *stress)
{
    const double stop = clock_now() + stress->seconds * hunting_share;
    for (size_t turn = 0; turn < ROUNDS * COUNT_OF(schedule) || stress->use_all_the_time; turn++) {
        Batch batch = {.count = schedule[turn % COUNT_OF(schedule)].count};
        for (int i = 0; i < batch.count; i++)
            batch.puzzles[i] = stress->kind->grading->trial(
                schedule[turn % COUNT_OF(schedule)].size, &stress->random);
        examine(stress, &batch);
        batch_free(&batch);
        if (stress->input.count || is_over(stress) || clock_now() > stop)
            return;
    }
}

/* Adopts `batch` if it fails in the same way. */
static bool still_fails(StressRun *stress, const Batch *batch)
{
    if (is_over(stress))
        return false;
    Trial trial = attempt(stress, batch);
    const bool same = trial.fault == stress->trial.fault;
    if (same)
        adopt(stress, batch, &trial);
    else
        trial_free(&trial);
    return same;
}

static bool drop_data_sets(StressRun *stress)
{
    const Batch *input = &stress->input;
    /* Most often one data set fails alone, or after the one before it. */
    for (int count = 1; count <= 2 && count < input->count; count++) {
        const int first = stress->trial.culprit + 1 - count;
        const Batch part = batch_part(input, max_int(0, first), count);
        if (stress->trial.fault == FAULT_WRONG && still_fails(stress, &part))
            return true;
    }
    for (int count = input->count / 2; count >= 1; count /= 2)
        for (int first = input->count - count; first >= 0; first -= count) {
            Batch rest = batch_part(input, 0, first);
            for (int i = first + count; i < input->count; i++)
                rest.puzzles[rest.count++] = input->puzzles[i];
            if (still_fails(stress, &rest))
                return true;
        }
    return false;
}

/* One run on all the candidates shows which are worth a run of their own. */
static uint64_t promising(StressRun *stress, const ShrinkCandidates *candidates)
{
    if (stress->input.count > 1 || stress->trial.fault == FAULT_SLOW || candidates->count < 2)
        return UINT64_MAX;
    Batch all = {.count = candidates->count};
    memcpy(all.puzzles, candidates->puzzles, sizeof all.puzzles);
    Trial trial = attempt(stress, &all);
    trial_free(&trial);
    if (trial.fault == FAULT_NONE)
        return 0;
    return trial.fault == FAULT_WRONG && stress->trial.fault == FAULT_WRONG ? trial.wrong
                                                                            : UINT64_MAX;
}

/* Goes through the candidates once. After a success it carries on from the same place, since
 * those before it would mostly fail again. With `sift`, only candidates that also fail among their
 * fellows are tried. */
static bool simplify_data_set(StressRun *stress, int index, bool sift)
{
    bool simpler = false;
    bool more = true;
    for (int skip = 0; more && !is_over(stress);) {
        ShrinkCandidates candidates = {.skip = skip};
        stress->kind->grading->simplify(stress->input.puzzles[index], &candidates);
        const uint64_t worth_trying = sift ? promising(stress, &candidates) : UINT64_MAX;
        bool adopted = false;
        for (int i = 0; i < candidates.count; i++) {
            Batch batch = stress->input;
            batch.puzzles[index] = candidates.puzzles[i];
            adopted = adopted || (has_bit(worth_trying, i) && still_fails(stress, &batch));
            skip += !adopted;
            puzzle_free(candidates.puzzles[i]);
        }
        simpler |= adopted;
        more = adopted || candidates.closed;
    }
    return simpler;
}

static bool shrink_once(StressRun *stress)
{
    if (drop_data_sets(stress))
        return true;
    if (stress->input.count == 1 && stress->trial.fault != FAULT_SLOW &&
        simplify_data_set(stress, 0, true))
        return true;
    for (int index = 0; index < stress->input.count; index++)
        if (simplify_data_set(stress, index, false))
            return true;
    return false;
}

Fault stress_run(StressRun *stress)
{
    stress->error->kind = ERROR_NONE;
    stress->deadline = clock_now() + stress->seconds;
    search(stress);
    while (stress->input.count && shrink_once(stress))
        continue;
    stress->shrunk_fully = !is_over(stress);
    if (stress->input.count)
        return stress->trial.fault;
    return *stress->program.interrupted || stress->error->kind ? FAULT_STOPPED : FAULT_NONE;
}

void stress_free(StressRun *stress)
{
    batch_free(&stress->input);
    trial_free(&stress->trial);
}
