/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/advice.h"

#include <string.h>

enum { COMMAND_MOVES_MAX = 40 };

static void add_shell_word(Text *text, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@";
    const bool quoted = word[strspn(word, plain)] != '\0';
    text_add(text, quoted ? " '" : " ");
    text_add(text, *word == '-' ? "./" : "");
    for (; *word; word++)
        text_add(text, *word == '\'' ? "'\\''" : (const char[]){*word, '\0'});
    text_add(text, quoted ? "'" : "");
}

void judgement_write_command(const AnswerJudgement *judgement, const Puzzle *puzzle,
                             const char *ref, Text *text)
{
    const bool goes_wrong = judgement->plan.count > 0 && !judgement->plan_is_sound;
    Plan right = {};
    if (!goes_wrong)
        judge_find_plan(puzzle, &right);
    const bool is_short = right.count > 0 && right.count <= COMMAND_MOVES_MAX;
    text_printf(text, "To %s:\n  rainyard",
                goes_wrong ? "see where your plan goes wrong"
                : is_short ? "step back through a right plan"
                           : "open it");
    add_shell_word(text, ref);
    if (goes_wrong || is_short) {
        Text moves = {};
        puzzle_write_plan(puzzle, goes_wrong ? &judgement->plan : &right, &moves);
        text_add(text, " --play");
        add_shell_word(text, moves.bytes + 1);
        text_free(&moves);
    }
    text_add(text, "\n");
    plan_free(&right);
}

bool judgement_wants_plan(const AnswerJudgement *judgement, const Puzzle *puzzle)
{
    Step steps[STEPS_MAX];
    return judgement->too_good && !judgement->has_plan &&
           puzzle_legal_steps(puzzle, puzzle->start, steps) > 0;
}

void judge_advise_plan(Text *text)
{
    text_add(text, "An answer that is too good comes from a move that breaks a rule, or a wrong\n"
                   "test for the goal. To find it, have your program print its plan after its\n"
                   "answer, on the same line, as 'rainyard solve --moves' does, and try again.\n");
}
