/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/shrink.h"

#include <string.h>

#include "base/clock.h"
#include "base/number.h"
#include "puzzle/grading.h"

/* Many simplifications give the same input, as leaving out any one of 365 quiet days does. */
static bool is_new(StressRun *stress, const Batch *batch)
{
    Text text = {};
    batch_write(batch, &text);
    const uint64_t hash = hash_string(0, text.bytes);
    text_free(&text);
    const bool known = map_find(&stress->tried, hash) != nullptr;
    map_put(&stress->tried, hash, &(bool){true});
    return !known;
}

/* Adopts `batch` if it fails in the same way. Frees it either way. */
static bool still_fails(StressRun *stress, Batch batch)
{
    bool same = false;
    if (!stress_is_over(stress) && is_new(stress, &batch)) {
        Trial trial = stress_try(stress, &batch, nullptr);
        same = trial.fault == stress->trial.fault;
        if (same)
            stress_adopt(stress, &batch, nullptr, &trial);
        else
            trial_free(&trial);
    }
    batch_free(&batch);
    return same;
}

static bool drop_data_sets(StressRun *stress)
{
    const Batch *batch = &stress->batch;
    /* Most often one data set fails alone, or after the one before it. */
    for (int count = 1; count <= 2 && count < batch->count; count++)
        if (fault_is_in_output(stress->trial.fault) &&
            still_fails(stress,
                        batch_part(batch, max_int(0, stress->trial.culprit + 1 - count), count)))
            return true;
    for (int count = batch->count / 2; count >= 1; count /= 2)
        for (int first = batch->count - count; first > -count && !stress_is_over(stress);
             first -= count) {
            Batch rest = batch_part(batch, 0, max_int(0, first));
            batch_add_part(&rest, batch, first + count, batch->count - first - count);
            if (still_fails(stress, rest))
                return true;
        }
    return false;
}

typedef struct {
    ShrinkCandidates candidates;
    StressRun *stress;
    double deadline;
} Page;

/* Beyond the contest's sizes our own searches take long, and the stopwatch would take that for a
 * suspension. */
static bool must_stop(const ShrinkCandidates *candidates)
{
    const Page *page = (const Page *)candidates;
    if (clock_now() > page->deadline)
        page->stress->seconds = 0;
    return stress_is_over(page->stress);
}

static Page page_from(StressRun *stress, int skip)
{
    const double left = stress->seconds - stopwatch_read(&stress->program.stopwatch);
    return (Page){{.skip = skip, .must_stop = must_stop}, stress, clock_now() + left};
}

/* One run on all the candidates shows which are worth a run of their own. */
static uint64_t promising(StressRun *stress, const ShrinkCandidates *candidates)
{
    if (candidates->count < 2)
        return UINT64_MAX;
    Batch all = {.judges_layout = stress->batch.judges_layout};
    for (int i = 0; i < candidates->count && !must_stop(candidates); i++)
        batch_add(&all, puzzle_copy(candidates->puzzles[i]));
    Trial trial = all.count == candidates->count ? stress_try(stress, &all, nullptr) : (Trial){};
    trial_free(&trial);
    batch_free(&all);
    if (trial.fault == FAULT_NONE)
        return 0;
    return fault_is_in_output(trial.fault) && fault_is_in_output(stress->trial.fault) ? trial.wrong
                                                                                      : UINT64_MAX;
}

static Batch with_replacement(const Batch *batch, int index, const Puzzle *puzzle)
{
    Batch changed = batch_part(batch, 0, index);
    batch_add(&changed, puzzle_copy(puzzle));
    batch_add_part(&changed, batch, index + 1, batch->count - index - 1);
    return changed;
}

/* Goes through the candidates once. After a success it carries on from the same place, since
 * those before it would mostly fail again. With `sift`, only candidates that also fail in one file
 * with the others are tried. */
static bool simplify_data_set(StressRun *stress, int index, bool sift)
{
    bool simpler = false;
    bool more = true;
    for (int skip = 0; more && !stress_is_over(stress);) {
        Page page = page_from(stress, skip);
        ShrinkCandidates *candidates = &page.candidates;
        stress->kind->grading->simplify(stress->batch.sets[index].puzzle, candidates);
        const uint64_t worth_trying = sift ? promising(stress, candidates) : UINT64_MAX;
        bool adopted = false;
        for (int i = 0; i < candidates->count; i++) {
            adopted = adopted || (has_bit(worth_trying, i) && !stress_is_over(stress) &&
                                  still_fails(stress, with_replacement(&stress->batch, index,
                                                                       candidates->puzzles[i])));
            skip += !adopted;
            puzzle_free(candidates->puzzles[i]);
        }
        simpler |= adopted;
        more = adopted || candidates->closed;
    }
    return simpler;
}

static bool shrink_once(StressRun *stress)
{
    if (drop_data_sets(stress))
        return true;
    if (stress->batch.count == 1 && stress->trial.fault != FAULT_SLOW &&
        simplify_data_set(stress, 0, true))
        return true;
    for (int index = 0; index < stress->batch.count; index++)
        if (simplify_data_set(stress, index, false))
            return true;
    return false;
}

static bool is_written_as(const Batch *batch, const Text *input)
{
    Text text = {};
    batch_write(batch, &text);
    const bool same = text.length == input->length && strcmp(text.bytes, input->bytes) == 0;
    text_free(&text);
    return same;
}

/* Tries the same data sets in one of our layouts, and adopts them if they fail in any way. */
static TrialFault try_layout(StressRun *stress, bool judges_layout)
{
    Batch batch = stress->batch;
    batch.judges_layout = judges_layout;
    if (is_written_as(&batch, &stress->input)) {
        stress->batch.judges_layout = judges_layout;
        return stress->trial.fault;
    }
    Trial trial = stress_try(stress, &batch, nullptr);
    if (trial.fault != FAULT_NONE && trial.fault != FAULT_STOPPED)
        stress_adopt(stress, &batch, nullptr, &trial);
    else
        trial_free(&trial);
    return trial.fault;
}

void shrink(StressRun *stress)
{
    stress->layout_is_cause = try_layout(stress, false) == FAULT_NONE;
    /* A layout that only the user's own file has would be lost in shrinking. */
    if (stress->layout_is_cause &&
        (!stress->kind->grading->judges_layout || try_layout(stress, true) == FAULT_NONE))
        return;
    stress->tried = (Map){.value_size = sizeof(bool)};
    while (shrink_once(stress))
        continue;
    map_clear(&stress->tried);
    stress->shrunk_fully = !stress_is_over(stress);
    /* A program that fails only now and then may have passed by luck. */
    if (stress->layout_is_cause && !*stress->program.interrupted)
        stress->layout_is_cause = try_layout(stress, false) == FAULT_NONE;
}
