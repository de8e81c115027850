/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Answers data sets on every core, and prints the answers in order. */
#pragma once

#include "cli/inputs.h"
#include "jobs/budget.h"

typedef struct {
    Text output;
    Text statistics; /* a line for standard error */
    Text complaint;  /* the same, as a message about the data set */
    ErrorKind failure;
} Answer;

typedef struct Answerer {
    /* Called from any thread, and again with more memory if the budget's limit was too low. */
    void (*answer)(const struct Answerer *answerer, const Puzzle *puzzle, Source source,
                   Budget *budget, Answer *answer);
    /* Optional: refuses a data set, which ends the run. */
    bool (*check)(const struct Answerer *answerer, const Puzzle *puzzle, Error *error);
    const char *separator; /* optional: goes between two answers */
    size_t memory_limit;
    double seconds; /* for each data set; 0 for no limit */
} Answerer;

/* Answers all that the operands name. Returns the exit status. */
int answers_print(const Answerer *answerer, Arguments operands);
void answer_fail(Answer *answer, const Error *error);
