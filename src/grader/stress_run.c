/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/stress_run.h"

bool stress_is_over(StressRun *stress)
{
    return *stress->program.interrupted || stress->error.kind != ERROR_NONE ||
           stopwatch_read(&stress->program.stopwatch) > stress->seconds;
}

static void count_pass(StressRun *stress, const Batch *batch, const Trial *trial)
{
    const Run *run = &trial->run;
    stress->passed.data_sets += batch->count - trial->undecided;
    stress->passed.undecided += trial->undecided;
    stress->passed.had_plans |= trial->has_plans;
    if (run->cpu_seconds >= stress->passed.cpu_seconds) {
        stress->passed.cpu_seconds = run->cpu_seconds;
        stress->passed.slowest_count = batch->count;
    }
    if (run->peak_memory > stress->passed.peak_memory) {
        stress->passed.peak_memory = run->peak_memory;
        stress->passed.peak_is_bound = run->peak_is_bound;
    }
}

Trial stress_try(StressRun *stress, const Batch *batch, const Text *input)
{
    stress->runs++;
    if (stress->on_progress)
        stress->on_progress(stress);
    Text written = {};
    if (!input)
        batch_write(batch, &written);
    const Trial trial =
        trial_run(&stress->program, batch, input ? input : &written, &stress->error);
    text_free(&written);
    stress->crashes += trial.fault == FAULT_CRASH;
    if (trial.fault == FAULT_NONE && stress->batch.count == 0)
        count_pass(stress, batch, &trial);
    return trial;
}

void stress_adopt(StressRun *stress, const Batch *batch, const Text *input, const Trial *trial)
{
    const Batch copy = batch_part(batch, 0, batch->count);
    Text text = {};
    if (input)
        text_add_bytes(&text, input->bytes, input->length);
    else
        batch_write(batch, &text);
    stress_free(stress);
    stress->batch = copy;
    stress->input = text;
    stress->trial = *trial;
}

void stress_free(StressRun *stress)
{
    batch_free(&stress->batch);
    text_free(&stress->input);
    trial_free(&stress->trial);
}
