#include "grader/stress.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"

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

static bool is_over(const Hunt *hunt)
{
    return *hunt->suspect.interrupted || hunt->suspect.error->kind != ERROR_NONE ||
           clock_now() > hunt->deadline;
}

static Trial attempt(Hunt *hunt, const Batch *batch)
{
    hunt->runs++;
    if (hunt->on_progress)
        hunt->on_progress(hunt);
    return trial_run(&hunt->suspect, batch);
}

/* Makes a copy of `batch` the failing input, and takes the trial over. */
static void adopt(Hunt *hunt, const Batch *batch, const Trial *trial)
{
    Batch copy = {.count = batch->count};
    for (int i = 0; i < batch->count; i++)
        copy.puzzles[i] = puzzle_copy(batch->puzzles[i]);
    hunt_free(hunt);
    hunt->input = copy;
    hunt->trial = *trial;
}

/* A slow program is blamed only for a single data set, or for a file whose halves are quick: any
 * right program is too slow for a long enough file. Returns the time taken if all passes. */
static double examine(Hunt *hunt, const Batch *batch)
{
    Trial trial = attempt(hunt, batch);
    double seconds = trial.run.seconds;
    bool guilty = trial.fault != FAULT_NONE && trial.fault != FAULT_STOPPED;
    if (trial.fault == FAULT_SLOW && batch->count > 1) {
        const int half = batch->count / 2;
        const Batch halves[] = {batch_part(batch, 0, half),
                                batch_part(batch, half, batch->count - half)};
        seconds = 0;
        for (size_t i = 0; i < COUNT_OF(halves) && !hunt->input.count; i++)
            seconds += is_over(hunt) ? hunt->suspect.timeout : examine(hunt, &halves[i]);
        guilty = !hunt->input.count && seconds < hunt->suspect.timeout / 4;
    }
    if (trial.fault == FAULT_NONE)
        hunt->passed += batch->count;
    if (guilty)
        adopt(hunt, batch, &trial);
    else
        trial_free(&trial);
    return seconds;
}

static void search(Hunt *hunt)
{
    const double stop = clock_now() + hunt->seconds * hunting_share;
    for (size_t turn = 0; turn < ROUNDS * COUNT_OF(schedule) || hunt->use_all_the_time; turn++) {
        Batch batch = {.count = schedule[turn % COUNT_OF(schedule)].count};
        for (int i = 0; i < batch.count; i++)
            batch.puzzles[i] =
                hunt->kind->trial(schedule[turn % COUNT_OF(schedule)].size, &hunt->random);
        examine(hunt, &batch);
        batch_free(&batch);
        if (hunt->input.count || is_over(hunt) || clock_now() > stop)
            return;
    }
}

/* Adopts `batch` if it fails in the same way. */
static bool still_fails(Hunt *hunt, const Batch *batch)
{
    if (is_over(hunt))
        return false;
    Trial trial = attempt(hunt, batch);
    const bool same = trial.fault == hunt->trial.fault;
    if (same)
        adopt(hunt, batch, &trial);
    else
        trial_free(&trial);
    return same;
}

static bool drop_data_sets(Hunt *hunt)
{
    const Batch *input = &hunt->input;
    /* Most often one data set fails alone, or after the one before it. */
    for (int count = 1; count <= 2 && count < input->count; count++) {
        const int first = hunt->trial.culprit + 1 - count;
        const Batch part = batch_part(input, max_int(0, first), count);
        if (hunt->trial.fault == FAULT_WRONG && still_fails(hunt, &part))
            return true;
    }
    for (int count = input->count / 2; count >= 1; count /= 2)
        for (int first = input->count - count; first >= 0; first -= count) {
            Batch rest = batch_part(input, 0, first);
            for (int i = first + count; i < input->count; i++)
                rest.puzzles[rest.count++] = input->puzzles[i];
            if (still_fails(hunt, &rest))
                return true;
        }
    return false;
}

/* One run on all the candidates shows which are worth a run of their own. */
static uint64_t promising(Hunt *hunt, const Offer *offer)
{
    if (hunt->input.count > 1 || hunt->trial.fault == FAULT_SLOW || offer->count < 2)
        return UINT64_MAX;
    Batch all = {.count = offer->count};
    memcpy(all.puzzles, offer->puzzles, sizeof all.puzzles);
    Trial trial = attempt(hunt, &all);
    trial_free(&trial);
    if (trial.fault == FAULT_NONE)
        return 0;
    return trial.fault == FAULT_WRONG && hunt->trial.fault == FAULT_WRONG ? trial.wrong
                                                                          : UINT64_MAX;
}

/* Goes through the candidates once. After a success it carries on from the same place, since
 * those before it would mostly fail again. With `sift`, only candidates that also fail among their
 * fellows are tried. */
static bool simplify_data_set(Hunt *hunt, int index, bool sift)
{
    bool simpler = false;
    bool more = true;
    for (int skip = 0; more && !is_over(hunt);) {
        Offer offer = {.skip = skip};
        hunt->kind->simplify(hunt->input.puzzles[index], &offer);
        const uint64_t worth_trying = sift ? promising(hunt, &offer) : UINT64_MAX;
        bool adopted = false;
        for (int i = 0; i < offer.count; i++) {
            Batch batch = hunt->input;
            batch.puzzles[index] = offer.puzzles[i];
            adopted = adopted || (has_bit(worth_trying, i) && still_fails(hunt, &batch));
            skip += !adopted;
            puzzle_free(offer.puzzles[i]);
        }
        simpler |= adopted;
        more = adopted || offer.closed;
    }
    return simpler;
}

static bool shrink_once(Hunt *hunt)
{
    if (drop_data_sets(hunt))
        return true;
    if (hunt->input.count == 1 && hunt->trial.fault != FAULT_SLOW &&
        simplify_data_set(hunt, 0, true))
        return true;
    for (int index = 0; index < hunt->input.count; index++)
        if (simplify_data_set(hunt, index, false))
            return true;
    return false;
}

Fault hunt_run(Hunt *hunt)
{
    hunt->suspect.error->kind = ERROR_NONE;
    hunt->deadline = clock_now() + hunt->seconds;
    search(hunt);
    while (hunt->input.count && shrink_once(hunt))
        continue;
    hunt->shrunk_fully = !is_over(hunt);
    if (hunt->input.count)
        return hunt->trial.fault;
    return *hunt->suspect.interrupted || hunt->suspect.error->kind ? FAULT_STOPPED : FAULT_NONE;
}

void hunt_free(Hunt *hunt)
{
    batch_free(&hunt->input);
    trial_free(&hunt->trial);
}
