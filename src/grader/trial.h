/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One run of the user's solver on one file of data sets, and the judge's ruling on it. */
#pragma once

#include "base/process.h"
#include "grader/batch.h"
#include "grader/judge.h"

typedef enum {
    FAULT_NONE,
    FAULT_ANSWER, /* one is wrong or missing, or there are too many */
    FAULT_PLAN,
    FAULT_FORMAT,
    FAULT_CRASH,
    FAULT_SLOW,
    FAULT_STOPPED, /* not the program's fault: we were interrupted, or could not start it */
} TrialFault;

typedef struct {
    TrialFault fault;
    Run run;
    /* For a fault in the output: */
    int culprit;               /* the first data set whose line is at fault */
    AnswerJudgement judgement; /* of that line */
    uint64_t wrong;            /* a bit for each such data set among the first 64 */
    int undecided;             /* answers that our own solver could not check */
    bool has_plans;
} Trial;

/* `input` is the batch as text. `error` is set only if the program cannot be started. */
Trial trial_run(Program *program, const Batch *batch, const Text *input, Error *error);
bool fault_is_in_output(TrialFault fault);
void trial_free(Trial *trial);
