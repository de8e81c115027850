/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One run of the user's solver on one file of data sets, checked against our own answers. */
#pragma once

#include "base/process.h"
#include "puzzle/grading.h"
#include "puzzle/puzzle.h"

typedef enum {
    FAULT_NONE,
    FAULT_WRONG,
    FAULT_CRASH,
    FAULT_SLOW,
    FAULT_STOPPED, /* not the program's fault: we were interrupted, or could not start it */
} Fault;

/* The data sets of one file. It borrows them. */
typedef struct {
    int count;
    Puzzle *puzzles[SHRINK_CANDIDATES_MAX];
} Batch;

typedef struct {
    Fault fault;
    int culprit;    /* FAULT_WRONG: the first data set whose answer is wrong or missing */
    uint64_t wrong; /* FAULT_WRONG: a bit for each of them */
    Run run;
} Trial;

void batch_write(const Batch *batch, Text *text);
/* The judge's answer, by our own solver. */
Label trial_answer(const Puzzle *puzzle);
Trial trial_run(Program *program, const Batch *batch, Error *error);
void trial_free(Trial *trial);
