/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/judge.h"

#include <stdlib.h>
#include <string.h>

#include "kinds/kinds.h"
#include "puzzle/grading.h"

enum { BLANK_LINES_MAX = 1 << 20, ANSWER_DIGITS_MAX = 9, STRAYS_MAX = 20 };

static const char blanks[] = " \t\v\f";

const PuzzleKind *graded_kind_named(const char *name, Error *error)
{
    const PuzzleKind *kind = kind_named(name, error);
    return kind && (kind->grading || FAIL(error, "%s has no tests", kind->name)) ? kind : nullptr;
}

Verdict judge_solve(const Puzzle *puzzle, size_t memory_limit)
{
    return puzzle->kind->solver->solve_quickly(puzzle, &(Budget){.memory_limit = memory_limit});
}

[[gnu::format(printf, 3, 4)]]
static void rule(AnswerJudgement *judgement, AnswerStatus status, const char *format, ...)
{
    judgement->status = status;
    va_list values;
    va_start(values, format);
    text_vprintf(&judgement->cause, format, values);
    va_end(values);
}

/* A reader's message starts with the name and line, which a judgement keeps apart. */
static const char *without_place(const Error *error, const Rows *rows)
{
    const char *rest = error->message + strnlen(error->message, strlen(rows->name));
    return rest + strspn(rest, ":0123456789 ");
}

/* The next line that is not blank, for the caller to free; else nullptr and a ruling. Output that
 * is not text is read no further. */
static char *next_line(Output *output, AnswerJudgement *judgement)
{
    Rows *rows = output->rows;
    Error error;
    for (int skipped = 0; !output->ended; skipped++) {
        const RowStatus status = rows_next_raw(rows, &error);
        judgement->line = rows->line;
        if (status == ROW_END)
            break;
        if (status == ROW_FAILED || !rows_check_text(rows, &error) ||
            (skipped == BLANK_LINES_MAX && !ROWS_FAIL(rows, "an answer", "blank lines", &error))) {
            rule(judgement, ANSWER_MALFORMED, "%s", without_place(&error, rows));
            output->ended = output->unreadable = true;
            return nullptr;
        }
        Text line = {};
        (output->forgiving ? rows_add_plain : text_add)(&line, rows->row);
        if (strspn(text_string(&line), blanks) < line.length)
            return line.bytes;
        text_free(&line);
    }
    output->ended = true;
    judgement->line = rows->line + 1;
    rule(judgement, ANSWER_MISSING, "the output ends with no answer for it");
    return nullptr;
}

/* Only as a judge writes it: one compares text, so 03 and 3.0 are not 3. */
static bool parse_answer(const char *word, int *answer)
{
    const char *digits = word + (*word == '-');
    const size_t length = strspn(digits, "0123456789");
    *answer = length <= ANSWER_DIGITS_MAX ? (int)strtol(word, nullptr, 10) : 0;
    return strcmp(word, label_printf("%d", *answer).text) == 0;
}

static int answer_for(const Puzzle *puzzle, Outcome outcome, int cost)
{
    return puzzle->kind->solver->contest_answer((Verdict){.outcome = outcome, .cost = cost});
}

static void judge_answer(AnswerJudgement *judgement, const Puzzle *puzzle, Verdict truth,
                         int answer)
{
    const bool claims_win = answer != answer_for(puzzle, OUTCOME_LOST, 0);
    if (truth.outcome == OUTCOME_WINS || truth.outcome == OUTCOME_LOST) {
        const int right = puzzle->kind->solver->contest_answer(truth);
        judgement->too_good = claims_win && (truth.outcome == OUTCOME_LOST || answer < right);
        if (answer != right)
            rule(judgement, ANSWER_WRONG, "wrong answer: right %d, yours %d", right, answer);
        return;
    }
    const int least = answer_for(puzzle, OUTCOME_WINS, truth.cost);
    const int most = answer_for(puzzle, OUTCOME_WINS, truth.at_most);
    judgement->too_good = claims_win && answer < least;
    if (judgement->too_good)
        rule(judgement, ANSWER_WRONG, "wrong answer: right at least %d, yours %d", least, answer);
    else if (truth.at_most > 0 && (!claims_win || answer > most))
        rule(judgement, ANSWER_WRONG, "wrong answer: right at most %d, yours %d", most, answer);
    else
        judgement->status = ANSWER_UNDECIDED;
}

/* Plays `word` and those after it. Returns whether they win, and bear the answer out. */
static bool replay(AnswerJudgement *judgement, const Puzzle *puzzle, int answer, char *word,
                   char **rest)
{
    Text *cause = &judgement->plan_cause;
    Plan *plan = &judgement->plan;
    Step step = {.position = puzzle->start};
    int cost = 0;
    for (; word; word = strtok_r(nullptr, blanks, rest)) {
        const size_t number = plan->count + 1;
        Error error;
        Move move = 0;
        const bool is_move = puzzle->kind->parse_move(word, &move, &error);
        if (is_move)
            plan_add(plan, move);
        if (!is_move || !puzzle_play(puzzle, step.position, move, &step, &error)) {
            text_printf(cause, "the plan fails at move %zu: %s", number, error.message);
            return false;
        }
        cost += step.cost;
    }
    const Label moves = label_printf("%zu move%s", plan->count, plural((int64_t)plan->count));
    if (!puzzle_is_goal(puzzle, step.position)) {
        text_printf(cause, "the plan does not win: it ends short of the goal after %s", moves.text);
        if (puzzle->kind->grading) {
            text_add(cause, ", ");
            puzzle->kind->grading->describe_shortfall(puzzle, step.position, cause);
        }
        return false;
    }
    if (answer_for(puzzle, OUTCOME_WINS, cost) == answer)
        return true;
    text_printf(cause, "the plan wins in %s, but its answer is %d", moves.text, answer);
    return false;
}

static void judge_line(AnswerJudgement *judgement, const Puzzle *puzzle, Verdict truth, char *line)
{
    const Label quoted = label_quoted(line + strspn(line, blanks));
    char *rest = nullptr;
    const char *first = strtok_r(line, blanks, &rest);
    char *second = strtok_r(nullptr, blanks, &rest);
    int answer = 0;
    Error error;
    if (!parse_answer(first, &answer)) {
        rule(judgement, ANSWER_MALFORMED, "expected an answer, as a plain number, found %s",
             quoted.text);
    } else if (second && parse_answer(second, &(int){})) {
        rule(judgement, ANSWER_MALFORMED, "expected one answer to a line, found %s", quoted.text);
    } else if (second && !puzzle->kind->parse_move(second, &(Move){}, &error)) {
        rule(judgement, ANSWER_MALFORMED, "only a plan may follow the answer, and %s",
             error.message);
    } else {
        judge_answer(judgement, puzzle, truth, answer);
        judgement->has_plan = second != nullptr;
        if (!second)
            return;
        const bool sound = replay(judgement, puzzle, answer, second, &rest);
        judgement->plan_is_sound = sound;
        if (sound && judgement_is_fault(judgement))
            text_add(&judgement->plan_cause,
                     "the plan is legal and wins, but a shorter one exists");
        else if (!sound && !judgement_is_fault(judgement))
            rule(judgement, ANSWER_BAD_PLAN, "%s",
                 judgement->status == ANSWER_RIGHT ? "right answer, wrong plan" : "wrong plan");
    }
}

/* Words with no number above the first answer, which would put every answer out of step. */
static bool is_heading(const char *line)
{
    const char *word = line + strspn(line, blanks);
    const char *after = word + strcspn(word, blanks);
    return !strpbrk(line, "0123456789?") && (after[strspn(after, blanks)] || strchr(word, ':'));
}

/* As in "n=3", which a program prints while it is being mended. */
static bool is_debugging(const char *line)
{
    return strchr(line, '=') && !strchr("-0123456789", line[strspn(line, blanks)]);
}

AnswerJudgement judge_next(Output *output, const Puzzle *puzzle, Verdict truth)
{
    AnswerJudgement judgement = {};
    char *line = next_line(output, &judgement);
    if (line && !output->started && is_heading(line))
        rule(&judgement, ANSWER_STRAY, "expected answers alone, found the heading %s",
             label_quoted(line).text);
    else if (line && is_debugging(line) && output->strays++ < STRAYS_MAX)
        rule(&judgement, ANSWER_STRAY, "expected answers alone, found %s", label_quoted(line).text);
    else if (line)
        judge_line(&judgement, puzzle, truth, line);
    output->started = true;
    free(line);
    return judgement;
}

AnswerJudgement judge_rest(Output *output)
{
    AnswerJudgement judgement = {};
    char *line = next_line(output, &judgement);
    if (line)
        rule(&judgement, ANSWER_STRAY,
             "expected the end after the last data set's answer, found %s",
             label_quoted(line).text);
    else if (judgement.status == ANSWER_MISSING)
        judgement_free(&judgement);
    free(line);
    return judgement;
}

bool judgement_is_fault(const AnswerJudgement *judgement)
{
    return judgement->status != ANSWER_RIGHT && judgement->status != ANSWER_UNDECIDED;
}

Verdict judge_find_plan(const Puzzle *puzzle, Plan *plan)
{
    Solver *solver = puzzle->kind->solver->create(puzzle);
    const Verdict verdict = puzzle_plan(puzzle, solver, puzzle->start,
                                        &(Budget){.memory_limit = budget_default_memory()}, plan);
    puzzle->kind->solver->destroy(solver);
    if (verdict.outcome != OUTCOME_WINS)
        plan->count = 0;
    return verdict;
}

void judgement_free(AnswerJudgement *judgement)
{
    text_free(&judgement->cause);
    text_free(&judgement->plan_cause);
    plan_free(&judgement->plan);
    *judgement = (AnswerJudgement){};
}
