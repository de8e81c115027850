/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/cli.h"
#include "cli/inputs.h"
#include "formats/code.h"
#include "grader/advice.h"
#include "grader/judge.h"
#include "grader/promises.h"
#include "puzzle/grading.h"

enum { OPTION_MEMORY, OPTION_COUNT };

typedef struct {
    Consumer consumer;
    Output output;
    size_t memory_limit;
    bool has_files; /* the data sets can be opened again by their file and number */
    size_t data_sets, right, plans;
    size_t unanswered, first_unanswered; /* after the output has ended */
    bool faulty, advised;
    long malformed_line;          /* the first, or 0 */
    const PuzzleKind *explained;  /* whose notation was explained last */
    const PuzzleKind *wrong_kind; /* of the last data set that got a wrong answer */
} Checking;

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[OPTION_MEMORY] = MEMORY_OPTION;
    return OPTION_COUNT;
}

static void print_and_free(Text *text)
{
    cli_print(text);
    text_free(text);
}

static int check_input(const char *path)
{
    Error error;
    Input input;
    Text text = {};
    size_t count = 0;
    const bool read =
        input_read(&input, path, &error) && promises_check(&input, &text, &count, &error);
    const bool broken = text.length > 0;
    if (read && !broken)
        text_printf(&text, "%s keeps the contest's promises, in %s data set%s.", input.name,
                    label_count(count).text, plural((int64_t)count));
    print_and_free(&text);
    text_free(&input.bytes);
    return !read ? cli_fail(&error) : broken ? ERROR_REFUSED : 0;
}

static void write_command(const Checking *checking, const AnswerJudgement *judgement,
                          const Puzzle *puzzle, Source source, Text *text)
{
    Text ref = {};
    if (source.line == 0)
        text_add(&ref, source.name);
    else if (checking->has_files || !code_write(puzzle, &ref))
        text_printf(&ref, "%s:%zu", source.name, source.number);
    judgement_write_command(judgement, puzzle, text_string(&ref), text);
    text_free(&ref);
}

static void write_help(Checking *checking, const AnswerJudgement *judgement, const Puzzle *puzzle,
                       Text *text)
{
    const PuzzleKind *kind = puzzle->kind;
    const bool advise =
        judgement_wants_plan(judgement, puzzle) && !checking->advised && !checking->malformed_line;
    if (advise)
        judge_advise_plan(text);
    checking->advised |= advise;
    if ((advise || judgement->has_plan) && kind->grading && checking->explained != kind) {
        text_printf(text, "%s\n", kind->grading->notation);
        checking->explained = kind;
    }
}

static void report(Checking *checking, const AnswerJudgement *judgement, const Puzzle *puzzle,
                   Source source)
{
    Text text = {};
    text_printf(&text, "%s:%ld: ", checking->output.rows->name, judgement->line);
    if (judgement->status != ANSWER_STRAY)
        text_printf(&text, "data set %zu: ", source.number);
    text_printf(&text, "%s\n", text_string(&judgement->cause));
    if (judgement->has_plan) {
        text_printf(&text, "  On replay, %s. ", text_string(&judgement->plan_cause));
        write_command(checking, judgement, puzzle, source, &text);
    }
    if (judgement->status != ANSWER_STRAY)
        write_help(checking, judgement, puzzle, &text);
    if (judgement->status == ANSWER_MALFORMED && !checking->malformed_line)
        checking->malformed_line = judgement->line;
    if (judgement->status == ANSWER_WRONG && puzzle->kind->grading)
        checking->wrong_kind = puzzle->kind;
    checking->faulty = true;
    print_and_free(&text);
}

static void judge(Checking *checking, const Puzzle *puzzle, Source source)
{
    const Verdict truth = judge_solve(puzzle, checking->memory_limit);
    AnswerJudgement judgement = judge_next(&checking->output, puzzle, truth);
    while (judgement.status == ANSWER_STRAY) {
        report(checking, &judgement, puzzle, source);
        judgement_free(&judgement);
        judgement = judge_next(&checking->output, puzzle, truth);
    }
    if (judgement.status == ANSWER_MISSING) {
        checking->unanswered++;
    } else if (judgement.status == ANSWER_UNDECIDED) {
        Error error;
        error_set(&error, ERROR_MEMORY,
                  "its answer is not judged: our own search ran out of memory");
        inputs_complain(&checking->consumer, source, &error);
    } else if (judgement_is_fault(&judgement)) {
        report(checking, &judgement, puzzle, source);
    } else {
        checking->right++;
        checking->plans += judgement.has_plan;
    }
    judgement_free(&judgement);
}

static void take(Consumer *consumer, Puzzle *puzzle, Source source)
{
    Checking *checking = (Checking *)consumer;
    checking->data_sets++;
    if (checking->unanswered == 0)
        checking->first_unanswered = source.number;
    if (checking->output.ended)
        checking->unanswered++;
    else
        judge(checking, puzzle, source);
    puzzle_free(puzzle);
}

static void write_unanswered(const Checking *checking, Text *text)
{
    const Rows *rows = checking->output.rows;
    const size_t first = checking->first_unanswered;
    if (checking->output.unreadable)
        text_add(text,
                 "The output is read no further, so the answers from there on are not judged.\n");
    else if (checking->unanswered == 1)
        text_printf(text, "%s:%ld: data set %zu: its answer is missing\n", rows->name,
                    rows->line + 1, first);
    else if (checking->unanswered > 1)
        text_printf(text, "%s:%ld: data sets %zu to %zu: their answers are missing\n", rows->name,
                    rows->line + 1, first, first + checking->unanswered - 1);
}

static void sum_up(Checking *checking)
{
    AnswerJudgement rest = judge_rest(&checking->output);
    const bool has_more = judgement_is_fault(&rest);
    if (has_more) {
        rest.status = ANSWER_STRAY;
        report(checking, &rest, nullptr, (Source){});
    }
    judgement_free(&rest);
    Text text = {};
    write_unanswered(checking, &text);
    if (has_more && checking->malformed_line)
        text_printf(&text, "If line %ld is no answer at all, it has put the rest out of step.\n",
                    checking->malformed_line);
    else if (checking->wrong_kind)
        text_printf(
            &text, "To shrink a wrong answer's input: rainyard stress %s --input FILE -- PROGRAM\n",
            checking->wrong_kind->name);
    checking->faulty |= checking->unanswered > 0;
    text_printf(&text, "Right: %s of %s", label_count(checking->right).text,
                label_count(checking->data_sets).text);
    if (checking->plans)
        text_printf(&text, ", %s with a plan", label_count(checking->plans).text);
    text_add(&text, checking->faulty && checking->right == checking->data_sets
                        ? ", but the output has more than that."
                        : ".");
    print_and_free(&text);
}

static bool is_stream(const char *path)
{
    struct stat status;
    return strcmp(path, "-") == 0 || string_starts_with(path, "-:") ||
           string_starts_with(path, "/dev/") ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

static int open_output(const char *path, Error *error)
{
    struct stat status;
    if (strcmp(path, "-") == 0)
        return STDIN_FILENO;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return file_open(path, error);
    errno = EISDIR;
    error_from_errno(error, path);
    return -1;
}

static int check_output(Arguments operands, size_t memory_limit)
{
    Error error;
    const char *path = operands.words[1];
    const int descriptor = open_output(path, &error);
    if (descriptor < 0)
        return cli_fail(&error);
    Rows rows;
    rows_open(&rows, descriptor == STDIN_FILENO ? "<stdin>" : path, descriptor);
    Checking checking = {.consumer = {.take = take},
                         .output = {.rows = &rows, .forgiving = true},
                         .memory_limit = memory_limit,
                         .has_files = !is_stream(operands.words[0])};
    inputs_read_one(operands.words[0], &checking.consumer);
    const int status = checking.consumer.status;
    if (status != ERROR_INPUT)
        sum_up(&checking);
    else if (strlen(path) > strlen(".in") && strcmp(strchr(path, '\0') - strlen(".in"), ".in") == 0)
        cli_warn("the input comes first, and then the output");
    rows_close(&rows);
    close(descriptor);
    return status != ERROR_INPUT && checking.faulty ? ERROR_REFUSED : status;
}

static bool check_operands(Arguments operands, Error *error)
{
    if (operands.count < 1 || operands.count > 2)
        return FAIL(error, "name an input, and perhaps the output to judge");
    return operands.count == 1 || strcmp(operands.words[0], "-") != 0 ||
           strcmp(operands.words[1], "-") != 0 ||
           FAIL(error, "only one of the two can be standard input");
}

static int run(Arguments arguments)
{
    Option options[OPTIONS_MAX];
    Error error;
    size_t memory = budget_default_memory();
    if (!options_parse(&arguments, options, list_options(options), &error) ||
        !cli_memory(&options[OPTION_MEMORY], &memory, &error) || !check_operands(arguments, &error))
        return cli_misuse(&check_subcommand, &error);
    return arguments.count == 1 ? check_input(arguments.words[0]) : check_output(arguments, memory);
}

const Subcommand check_subcommand = {
    "check",
    "[OPTION...] FILE [OUTPUT]",
    "check an input against the contest's promises, or judge an output",
    "With FILE alone, names each promise that it breaks. OUTPUT has a line for each data\n"
    "set: an answer, and perhaps a plan as 'solve --moves' writes it, which is replayed.\n"
    "- is standard input. Exits with 1 if anything is wrong.",
    "./a.out < yards.in | rainyard check yards.in -",
    list_options,
    run,
};
