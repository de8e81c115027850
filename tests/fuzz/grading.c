/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two files that 'check' reads. */
#include <string.h>

#include "catalog/puzzle_list.h"
#include "fuzz/targets.h"
#include "grader/judge.h"
#include "grader/promises.h"

/* What keeps the promises is plain ASCII, and the reader finds the same data sets in it. */
void feed_inputs(const char *bytes, size_t count)
{
    Input input = {.name = "fuzz"};
    text_add_bytes(&input.bytes, bytes, count);
    Text broken = {};
    size_t data_sets = 0;
    Error error;
    if (promises_check(&input, &broken, &data_sets, &error) && broken.length == 0) {
        require(strspn(input.bytes.bytes, " \r\n-0123456789EWabcdefghijklmnopqrstuvwxyz") == count);
        PuzzleList list = {};
        puzzle_list_read_memory(&list, "fuzz", bytes, count, &error);
        require(list.count == data_sets);
        puzzle_list_free(&list);
    }
    text_free(&broken);
    text_free(&input.bytes);
}

/* A fault has a cause, and a plan that passes wins. */
static void require_sound(const AnswerJudgement *judgement, const Puzzle *puzzle)
{
    require(judgement_is_fault(judgement) == (judgement->cause.length > 0));
    if (judgement_is_fault(judgement) || !judgement->has_plan)
        return;
    Step step = {.position = puzzle->start};
    Error error;
    for (size_t i = 0; i < judgement->plan.count; i++)
        require(puzzle_play(puzzle, step.position, judgement->plan.moves[i], &step, &error));
    require(puzzle_is_goal(puzzle, step.position));
}

void feed_outputs(const char *bytes, size_t count)
{
    static const char puzzles[] = "3 2\n0E 1W\n0E 2W\nab\n-/2\n-/1\n-\nba\n*\n"
                                  "3\n0000000000000000\n0000000000000000\n1000000000000000\n"
                                  "1\n0000010000000000\n";
    static PuzzleList list;
    Error error;
    require(list.count || puzzle_list_read_memory(&list, "fuzz", puzzles, strlen(puzzles), &error));
    Rows rows;
    rows_open_memory(&rows, "fuzz", bytes, count);
    Output output = {.rows = &rows, .forgiving = count % 2};
    for (size_t i = 0; i < list.count; i++) {
        const Puzzle *puzzle = list.entries[i].puzzle;
        AnswerJudgement judgement = judge_next(&output, puzzle, judge_solve(puzzle, 1 << 24));
        require_sound(&judgement, puzzle);
        judgement_free(&judgement);
    }
    AnswerJudgement rest = judge_rest(&output);
    require(!rest.has_plan && judgement_is_fault(&rest) == (rest.cause.length > 0));
    judgement_free(&rest);
    rows_close(&rows);
}
