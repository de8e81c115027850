/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What to tell someone whose answer has been judged wrong, to help them find out why. */
#pragma once

#include "grader/judge.h"

/* Whether replaying a plan would show what is wrong with an answer that came with none. */
bool judgement_wants_plan(const AnswerJudgement *judgement, const Puzzle *puzzle);
/* A sentence, and the command that opens the explorer on `ref`: where the plan goes wrong, or else
 * after a right plan. */
void judgement_write_command(const AnswerJudgement *judgement, const Puzzle *puzzle,
                             const char *ref, Text *text);
/* Tells how to have a plan replayed. */
void judge_advise_plan(Text *text);
