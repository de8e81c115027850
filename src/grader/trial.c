/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/trial.h"

#include <string.h>

/* Takes the judgement over. */
static void note(Trial *trial, int index, AnswerJudgement *judgement)
{
    trial->undecided += judgement->status == ANSWER_UNDECIDED;
    trial->has_plans |= judgement->has_plan;
    const bool is_fault = judgement_is_fault(judgement);
    if (is_fault && index < 64)
        trial->wrong |= UINT64_C(1) << index;
    if (is_fault && !judgement_is_fault(&trial->judgement)) {
        trial->culprit = index;
        trial->judgement = *judgement;
    } else {
        judgement_free(judgement);
    }
}

/* Faults of format that reading line by line would miss, or take for a wrong answer. */
static const char *find_hidden_fault(const Batch *batch, const Text *output)
{
    const char *at = text_string(output);
    if (string_starts_with(at, "\xEF\xBB\xBF"))
        return "expected an answer, found a byte order mark";
    for (int i = 0; i < batch->count; i++) {
        const Label answer = batch_answer(batch, i);
        if (!string_starts_with(at, answer.text))
            return nullptr;
        at += strlen(answer.text);
    }
    return batch->count > 1 ? "expected one answer to a line, found them run together" : nullptr;
}

static void judge_output(Trial *trial, const Batch *batch)
{
    const Text *bytes = &trial->run.output;
    const char *hidden = find_hidden_fault(batch, bytes);
    if (hidden) {
        trial->judgement = (AnswerJudgement){.status = ANSWER_MALFORMED, .line = 1};
        text_add(&trial->judgement.cause, hidden);
    }
    Rows rows;
    rows_open_memory(&rows, "output", text_string(bytes), bytes->length);
    Output output = {.rows = &rows};
    for (int i = 0; i < batch->count;) {
        AnswerJudgement judgement =
            judge_next(&output, batch->sets[i].puzzle, batch->sets[i].truth);
        const bool answered = judgement.status != ANSWER_STRAY;
        note(trial, i, &judgement);
        i += answered;
    }
    AnswerJudgement rest = judge_rest(&output);
    note(trial, batch->count - 1, &rest);
    rows_close(&rows);
}

static TrialFault find_fault(Trial *trial, const Batch *batch)
{
    static const TrialFault faults[] = {
        [ANSWER_RIGHT] = FAULT_NONE,     [ANSWER_UNDECIDED] = FAULT_NONE,
        [ANSWER_MISSING] = FAULT_ANSWER, [ANSWER_MALFORMED] = FAULT_FORMAT,
        [ANSWER_STRAY] = FAULT_ANSWER,   [ANSWER_WRONG] = FAULT_ANSWER,
        [ANSWER_BAD_PLAN] = FAULT_PLAN};
    const Run *run = &trial->run;
    trial->culprit = batch->count - 1;
    if (run->ending == ENDING_INTERRUPTED)
        return FAULT_STOPPED;
    if (run->ending == ENDING_TIMED_OUT || run->ending == ENDING_IDLE)
        return FAULT_SLOW;
    if (run->ending == ENDING_FLOODED) {
        trial->wrong = UINT64_MAX;
        return FAULT_ANSWER;
    }
    if (run->ending == ENDING_KILLED || run->code != 0)
        return FAULT_CRASH;
    judge_output(trial, batch);
    return faults[trial->judgement.status];
}

/* These come from a person, or from a system that is short of memory. */
static bool was_killed_from_outside(const Run *run)
{
    return run->ending == ENDING_KILLED && (run->code == SIGKILL || run->code == SIGTERM ||
                                            run->code == SIGINT || run->code == SIGHUP);
}

Trial trial_run(Program *program, const Batch *batch, const Text *input, Error *error)
{
    Trial trial = {.fault = FAULT_STOPPED};
    bool ran = process_run(program, input, &trial.run, error);
    if (ran && was_killed_from_outside(&trial.run)) {
        run_free(&trial.run);
        ran = process_run(program, input, &trial.run, error);
    }
    if (ran)
        trial.fault = find_fault(&trial, batch);
    return trial;
}

bool fault_is_in_output(TrialFault fault)
{
    return fault == FAULT_ANSWER || fault == FAULT_PLAN || fault == FAULT_FORMAT;
}

void trial_free(Trial *trial)
{
    run_free(&trial->run);
    judgement_free(&trial->judgement);
}
