/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "grader/advice.h"
#include "grader/promises.h"
#include "puzzle/format.h"
#include "puzzle/grading.h"

/* The most that is shown of each. */
enum { INPUT_ROWS = 40, DATA_SETS = 3, ANSWERS = 32, MOVES = 24 };
enum { OUTPUT_BYTES = 200, ERROR_LINES = 12, SCREENFUL_ROWS = 16 };

static int count_rows(const Text *text)
{
    int rows = 0;
    for (size_t i = 0; i < text->length; i++)
        rows += text->bytes[i] == '\n';
    return rows;
}

static void describe_fault(const StressRun *stress, Text *text)
{
    const Run *run = &stress->trial.run;
    const TrialFault fault = stress->trial.fault;
    if (fault == FAULT_SLOW)
        text_printf(text, "Too slow: no answer within %g s", stress->program.timeout);
    else if (run->ending == ENDING_KILLED)
        text_printf(text, "Crash: killed by signal %d (%s)", run->code, strsignal(run->code));
    else if (fault == FAULT_CRASH)
        text_printf(text, "Crash: exit status %d", run->code);
    else if (run->ending == ENDING_FLOODED)
        text_add(text, "Wrong answer: output without end");
    else
        text_add(text, fault == FAULT_FORMAT ? "Wrong format"
                       : fault == FAULT_PLAN ? "Wrong plan"
                                             : "Wrong answer");
}

static void describe_input(const StressRun *stress, Text *text)
{
    const Batch *batch = &stress->batch;
    const int rows = count_rows(&stress->input);
    if (rows > 0 && rows <= INPUT_ROWS && !strchr(stress->input.bytes, '\r')) {
        text_printf(text, "%s\n", stress->input.bytes);
        return;
    }
    const int first = stress->trial.culprit < DATA_SETS ? 0 : stress->trial.culprit + 1 - DATA_SETS;
    for (int i = first; i < batch->count && i < first + DATA_SETS; i++) {
        const Puzzle *puzzle = batch->sets[i].puzzle;
        if (batch->count > 1)
            text_printf(text, "Data set %d of %d:\n", i + 1, batch->count);
        if (stress->kind->grading->summarize)
            stress->kind->grading->summarize(puzzle, text);
        else
            stress->kind->format->write(puzzle, text);
    }
    text_add(text, "\n");
}

/* Its first lines on one, parted by slashes if spaces would not tell them apart. */
static void describe_output(const Text *output, Text *text)
{
    char *shown = string_printf("%.*s", OUTPUT_BYTES, text_string(output));
    const char *gap = strpbrk(shown, " \t") ? " / " : " ";
    char *rest = nullptr;
    int lines = 0;
    for (char *line = strtok_r(shown, "\r\n", &rest); line; line = strtok_r(nullptr, "\r\n", &rest))
        text_printf(text, "%s%s", lines++ ? gap : " ", line);
    text_add(text, output->length > OUTPUT_BYTES ? " ...\n" : lines ? "\n" : " (nothing)\n");
    free(shown);
}

static void describe_answers(const StressRun *stress, Text *text)
{
    text_add(text, stress->batch.count > 1 ? "Right answers:" : "Right answer:");
    for (int i = 0; i < stress->batch.count && i < ANSWERS; i++)
        text_printf(text, " %s", batch_answer(&stress->batch, i).text);
    text_printf(text, "%s\nYour answer%s: ", stress->batch.count > ANSWERS ? " ..." : "",
                plural(stress->batch.count));
    describe_output(&stress->trial.run.output, text);
}

/* Indented, so that nothing in them can pass for our own words. */
static void describe_errors(const Text *errors, Text *text)
{
    int skip = count_rows(errors) - ERROR_LINES;
    text_add(text, "Its standard error ends:\n");
    for (const char *line = text_string(errors), *end = nullptr; *line;
         line = end + (*end == '\n')) {
        end = string_until(line, '\n');
        if (skip-- <= 0)
            text_printf(text, "  | %.*s\n", (int)(end - line), line);
    }
}

static void describe_layout(const StressRun *stress, Text *text)
{
    text_add(text,
             "The layout is the cause: the program passes on the same data written plainly.\n");
    if (stress->batch.judges_layout)
        text_printf(text, "This input has %s, as the real judges' file does.\n",
                    stress->kind->grading->judges_layout->description);
    else
        text_add(text, "This input has other spaces, blank lines or line ends than a plain one.\n");
    text_add(text, "Split on any run of white space, as scanf does.\n");
}

static bool leaks_state(const StressRun *stress)
{
    return stress->batch.count > 1 && stress->shrunk_fully;
}

static void describe_cause(const StressRun *stress, Text *text)
{
    const Trial *trial = &stress->trial;
    const AnswerJudgement *judgement = &trial->judgement;
    const int count = stress->batch.count;
    const bool is_miscounted = judgement->status == ANSWER_MISSING;
    if (trial->fault == FAULT_FORMAT || judgement->status == ANSWER_STRAY ||
        (judgement->status == ANSWER_WRONG && count > ANSWERS))
        text_printf(text, "Line %ld of the output: %s.\n", judgement->line, judgement->cause.bytes);
    if (judgement->plan_cause.length > 0)
        text_printf(text, "On replay, %s.\n", judgement->plan_cause.bytes);

    if (stress->layout_is_cause)
        describe_layout(stress, text);
    else if (trial->run.ending == ENDING_IDLE)
        text_add(text, "It was not working, but asleep or waiting for something.\n");
    else if (trial->fault == FAULT_SLOW)
        text_add(text, "That is CPU time. It may still be right; a larger --timeout checks its "
                       "answers.\n");
    else if (trial->fault == FAULT_FORMAT || judgement->status == ANSWER_STRAY || is_miscounted)
        text_printf(text, "A judge wants %d number%s, one to a line, and nothing else.\n", count,
                    plural(count));
    else if (leaks_state(stress))
        text_printf(text,
                    "It takes %s data sets, so look for state that is kept from one to the next.\n",
                    count == 2 ? "both" : label_printf("all %d", count).text);
    else if (trial->fault == FAULT_CRASH && stress->crashes == stress->runs && stress->runs > 1)
        text_add(text, "It fails so on every input that was tried. Is the command right?\n");
    if (trial->run.ending == ENDING_KILLED && trial->run.code == SIGKILL)
        text_printf(text, "It held %s, so the system may have run out of memory.\n",
                    label_bytes(trial->run.peak_memory).text);
    if (trial->fault == FAULT_CRASH && trial->run.errors.length > 0)
        describe_errors(&trial->run.errors, text);
}

static void explain(const Puzzle *puzzle, Text *text)
{
    Solver *solver = puzzle->kind->solver->create(puzzle);
    Explanation explanation = {};
    puzzle->kind->solver->explain(solver, &puzzle->start, 1,
                                  &(Budget){.memory_limit = budget_default_memory()}, &explanation);
    text_add(text, text_string(&explanation.text));
    explanation_free(&explanation);
    puzzle->kind->solver->destroy(solver);
}

/* Returns whether it showed any moves. */
static bool describe_truth(const Puzzle *puzzle, Text *text)
{
    Plan plan = {};
    const bool wins = judge_find_plan(puzzle, &plan).outcome == OUTCOME_WINS;
    const size_t moves = plan.count;
    if (wins) {
        plan.count = min_size(moves, MOVES);
        text_printf(text, "Right plan:  %s", moves ? "" : " (no move is needed)");
        puzzle_write_plan(puzzle, &plan, text);
        text_add(text, moves > MOVES ? label_printf(" ... (%zu moves)\n", moves).text : "\n");
    } else {
        explain(puzzle, text);
    }
    plan_free(&plan);
    return moves > 0;
}

/* Only a file of the user's can. */
static void describe_broken_promises(const StressRun *stress, const char *path, Text *text)
{
    Text broken = {};
    Error ignored;
    promises_check(&(Input){path ? path : "input", stress->input}, &broken, &(size_t){}, &ignored);
    if (broken.length > 0)
        text_printf(text, "\nA solver for the contest need not cope with this input:\n%.*s\n",
                    (int)strcspn(broken.bytes, "\n"), broken.bytes);
    text_free(&broken);
}

void report_failure(const StressRun *stress, const char *path, Text *text)
{
    const AnswerJudgement *judgement = &stress->trial.judgement;
    const bool unshrinkable = stress->layout_is_cause && !stress->batch.judges_layout;
    describe_fault(stress, text);
    text_printf(text, ", on this input (%s):\n\n",
                unshrinkable           ? "as it was given"
                : stress->shrunk_fully ? "nothing more can go"
                                       : "shrunk as far as time allowed");
    describe_input(stress, text);
    if (count_rows(text) > SCREENFUL_ROWS) {
        describe_fault(stress, text);
        text_add(text, ", on the input above.\n");
    }
    describe_answers(stress, text);
    describe_cause(stress, text);
    if (!stress->layout_is_cause && stress->trial.fault != FAULT_FORMAT) {
        const Puzzle *puzzle = stress->batch.sets[stress->trial.culprit].puzzle;
        const bool wants_plan = judgement_wants_plan(judgement, puzzle) && !leaks_state(stress);
        if (stress->batch.count > 1)
            text_printf(text, "For data set %d:\n", stress->trial.culprit + 1);
        const bool shown = describe_truth(puzzle, text);
        if (wants_plan)
            judge_advise_plan(text);
        if (shown || wants_plan || judgement->has_plan)
            text_printf(text, "%s\n", stress->kind->grading->notation);
    }
    describe_broken_promises(stress, path, text);
}

void report_pass(const StressRun *stress, Text *text)
{
    text_printf(text, "Slowest run: %s of CPU time, for %s data set%s. Peak memory: %s%s.\n",
                label_seconds(stress->passed.cpu_seconds).text,
                label_count((uint64_t)stress->passed.slowest_count).text,
                plural(stress->passed.slowest_count),
                stress->passed.peak_is_bound ? "at most " : "",
                label_bytes(stress->passed.peak_memory).text);
    if (stress->passed.had_plans)
        text_add(
            text,
            "Its plans are right too. Take them out for a judge, which wants answers alone.\n");
}
