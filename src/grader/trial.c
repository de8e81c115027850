/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/trial.h"

#include <string.h>

#include "base/number.h"
#include "game/solution.h"
#include "puzzle/format.h"
#include "puzzle/solver.h"

static const char blanks[] = " \t\r\n";

void batch_write(const Batch *batch, Text *text)
{
    for (int i = 0; i < batch->count; i++)
        batch->puzzles[i]->kind->format->write(batch->puzzles[i], text);
    text_printf(text, "%s\n", batch->puzzles[0]->kind->format->closing_row);
}

Label trial_answer(const Puzzle *puzzle)
{
    Budget budget = {.memory_limit = BUDGET_DEFAULT_MEMORY};
    return solution_answer(puzzle, puzzle->kind->solver->solve_quickly(puzzle, &budget));
}

/* Word by word, as judges do. Words left over count against the last data set. */
static uint64_t find_wrong(const Batch *batch, const char *output)
{
    uint64_t wrong = 0;
    for (int i = 0; i < batch->count; i++) {
        const Label answer = trial_answer(batch->puzzles[i]);
        output += strspn(output, blanks);
        const size_t length = strcspn(output, blanks);
        const bool right =
            length == strlen(answer.text) && memcmp(output, answer.text, length) == 0;
        output += length;
        if (!right || (i == batch->count - 1 && output[strspn(output, blanks)]))
            wrong |= UINT64_C(1) << i;
    }
    return wrong;
}

static Fault find_fault(const Batch *batch, Trial *trial)
{
    const Run *run = &trial->run;
    if (run->ending == ENDING_INTERRUPTED)
        return FAULT_STOPPED;
    if (run->ending == ENDING_TIMED_OUT || run->ending == ENDING_IDLE)
        return FAULT_SLOW;
    if (run->ending == ENDING_KILLED || (run->ending == ENDING_EXITED && run->code != 0))
        return FAULT_CRASH;
    trial->wrong = find_wrong(batch, text_string(&run->output));
    if (run->ending == ENDING_FLOODED)
        trial->wrong |= UINT64_C(1) << (batch->count - 1);
    trial->culprit = trial->wrong ? lowest_bit(trial->wrong) : 0;
    return trial->wrong ? FAULT_WRONG : FAULT_NONE;
}

Trial trial_run(Program *program, const Batch *batch, Error *error)
{
    Text input = {0};
    batch_write(batch, &input);
    Trial trial = {.fault = FAULT_STOPPED};
    if (process_run(program, &input, &trial.run, error))
        trial.fault = find_fault(batch, &trial);
    text_free(&input);
    return trial;
}

void trial_free(Trial *trial)
{
    text_free(&trial->run.output);
    text_free(&trial->run.errors);
}
