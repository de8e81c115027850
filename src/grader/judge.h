/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one judge of other people's output: a line for each data set, with an answer and perhaps a
 * plan as `solve --moves` writes it. */
#pragma once

#include "base/rows.h"
#include "puzzle/solver.h"

typedef enum {
    ANSWER_RIGHT,
    ANSWER_UNDECIDED, /* nothing is known to be wrong, but our own solver ran out of memory */
    ANSWER_MISSING,
    ANSWER_MALFORMED,
    ANSWER_STRAY, /* a line that answers no data set */
    ANSWER_WRONG,
    ANSWER_BAD_PLAN, /* with a right answer */
} AnswerStatus;

typedef struct {
    AnswerStatus status;
    long line;
    Text cause;      /* of a fault, as a clause */
    Text plan_cause; /* what the plan shows, if there is one and the line is wrong */
    bool too_good;   /* the answer is better than can be done */
    bool has_plan, plan_is_sound;
    Plan plan; /* as far as its first illegal move, with that move */
} AnswerJudgement;

typedef struct {
    Rows *rows;     /* set these two, and leave the rest zero */
    bool forgiving; /* take commas and the like for spaces, as in a file that a person saved */
    bool started, ended;
    bool unreadable; /* it was not read to its end, since it is not text */
    int strays;
} Output;

/* Refuses a kind that has no GradingOps. */
const PuzzleKind *graded_kind_named(const char *name, Error *error);

/* What our own solver says about the start. */
Verdict judge_solve(const Puzzle *puzzle, size_t memory_limit);
/* The same with a best plan, which is left empty unless the verdict is a win. */
Verdict judge_find_plan(const Puzzle *puzzle, Plan *plan);
/* Judges the next line. After ANSWER_STRAY the data set is still to be judged. */
AnswerJudgement judge_next(Output *output, const Puzzle *puzzle, Verdict truth);
/* Judges what is left after the last data set. */
AnswerJudgement judge_rest(Output *output);

bool judgement_is_fault(const AnswerJudgement *judgement);
void judgement_free(AnswerJudgement *judgement);
