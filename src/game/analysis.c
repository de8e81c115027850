/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/analysis.h"

#include <limits.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"

enum {
    LINE_REACH =
        120, /* moves on each side of the cursor that are graded; more than a screen shows */
    WANTED_MAX = 2 + STEPS_MAX + 2 * LINE_REACH,
};

static const double slice_seconds = 0.03; /* results come in at least this often */

struct AnalysisJob {
    Job job;
    Analysis *owner; /* NULL once it has closed */
    const Puzzle *puzzle;
    Solver *solver;
    bool ranking; /* all at once: the positions are those after each move from `from` */
    Position from;
    int count;
    atomic_int done;
    Position positions[WANTED_MAX];
    Verdict verdicts[WANTED_MAX];
};

void analysis_open(Analysis *analysis, Worker *worker, const Puzzle *puzzle)
{
    *analysis = (Analysis){.worker = worker,
                           .puzzle = puzzle,
                           .solver = puzzle->kind->solver->create(puzzle),
                           .verdicts.value_size = sizeof(Verdict),
                           .ranked.value_size = sizeof(bool)};
}

void analysis_close(Analysis *analysis)
{
    if (!analysis->puzzle)
        return;
    analysis_stop(analysis);
    if (analysis->pending)
        analysis->pending->owner = NULL;
    worker_dispose(analysis->worker, analysis->puzzle->kind->solver->destroy, analysis->solver);
    map_clear(&analysis->verdicts);
    map_clear(&analysis->ranked);
    *analysis = (Analysis){0};
}

Verdict analysis_verdict(const Analysis *analysis, Position position)
{
    const Verdict *known = map_find(&analysis->verdicts, position);
    return known ? *known : (Verdict){.outcome = OUTCOME_UNKNOWN};
}

void analysis_learn(Analysis *analysis, Position position, Verdict verdict)
{
    if (verdict.outcome != OUTCOME_UNKNOWN)
        map_put(&analysis->verdicts, position, &verdict);
}

Grade analysis_grade(const Analysis *analysis, const Node *node)
{
    if (!node->parent)
        return GRADE_UNKNOWN;
    const Verdict before = analysis_verdict(analysis, node->parent->position);
    const Verdict after = analysis_verdict(analysis, node->position);
    if (before.outcome == OUTCOME_WINS && after.outcome == OUTCOME_LOST)
        return GRADE_BLUNDER;
    if (before.outcome != OUTCOME_WINS || after.outcome != OUTCOME_WINS)
        return GRADE_UNKNOWN;
    return node->cost + after.cost > node->parent->cost + before.cost ? GRADE_SLIP : GRADE_BEST;
}

/* Lower is better. */
static int rank(const Evaluation *move)
{
    enum { UNSETTLED = INT_MAX / 2 };
    if (move->step.violation)
        return INT_MAX;
    if (move->verdict.outcome == OUTCOME_WINS)
        return move->step.cost + move->verdict.cost;
    return move->verdict.outcome == OUTCOME_LOST ? INT_MAX - 1 - move->verdict.lost_by : UNSETTLED;
}

int analysis_evaluate(const Analysis *analysis, Position position, bool reveal,
                      Evaluation moves[STEPS_MAX])
{
    Step steps[STEPS_MAX];
    const int count = analysis->puzzle->kind->space->steps(analysis->puzzle, position, steps);
    /* By insertion, which keeps equal moves in the rules' order. */
    for (int i = 0; i < count; i++) {
        const Evaluation move = {steps[i], reveal ? analysis_verdict(analysis, steps[i].position)
                                                  : (Verdict){0}};
        int at = i;
        for (; at > 0 && rank(&move) < rank(&moves[at - 1]); at--)
            moves[at] = moves[at - 1];
        moves[at] = move;
    }
    return count;
}

static void run_analysis(Job *job)
{
    AnalysisJob *pending = (AnalysisJob *)job;
    if (pending->ranking) {
        puzzle_evaluate_moves(pending->puzzle, pending->solver, pending->from, &job->budget,
                              pending->verdicts);
        pending->done = pending->count;
        return;
    }
    const double deadline = clock_now() + slice_seconds;
    do {
        job->budget.bound = 0;
        pending->verdicts[pending->done] = pending->puzzle->kind->solver->solve(
            pending->solver, pending->positions[pending->done], &job->budget);
    } while (++pending->done < pending->count && !job->budget.cancelled && clock_now() < deadline);
}

static void finish_analysis(Job *job)
{
    AnalysisJob *pending = (AnalysisJob *)job;
    if (pending->owner) {
        for (int i = 0; i < pending->done; i++)
            analysis_learn(pending->owner, pending->positions[i], pending->verdicts[i]);
        if (pending->ranking && !job->budget.cancelled)
            map_put(&pending->owner->ranked, pending->from, &(bool){true});
        pending->owner->pending = NULL;
    }
    free(pending);
}

static void want(const Analysis *analysis, AnalysisJob *pending, Position position)
{
    if (analysis_verdict(analysis, position).outcome == OUTCOME_UNKNOWN)
        pending->positions[pending->count++] = position;
}

static void list_wanted(const Analysis *analysis, const Tree *tree, AnalysisScope scope,
                        AnalysisJob *pending)
{
    const Puzzle *puzzle = analysis->puzzle;
    const Node *cursor = tree->cursor;
    want(analysis, pending, puzzle->start);
    /* Where every move can be undone, no game is lost unless it was from the start. And where par
     * is out of reach, a search after every move would only burn the player's battery. */
    const bool at_risk = !puzzle->kind->reversible;
    const bool affordable = analysis_verdict(analysis, puzzle->start).outcome == OUTCOME_WINS;
    if (at_risk || scope == SCOPE_COMPLETE || (scope == SCOPE_READY && affordable))
        want(analysis, pending, cursor->position);
    if (scope != SCOPE_COMPLETE ||
        analysis_verdict(analysis, cursor->position).outcome == OUTCOME_UNPROVED)
        return;

    Step steps[STEPS_MAX];
    const int count = puzzle_legal_steps(puzzle, cursor->position, steps);
    pending->from = cursor->position;
    if (count > 0 && puzzle->kind->solver->evaluate_moves &&
        !map_find(&analysis->ranked, pending->from)) {
        pending->ranking = pending->count == 0; /* the cursor's own verdict comes first */
        for (int i = 0; i < count && pending->ranking; i++)
            pending->positions[pending->count++] = steps[i].position;
        return;
    }
    for (int i = 0; i < count; i++)
        want(analysis, pending, steps[i].position);
    for (int away = 1; away <= LINE_REACH && away <= cursor->depth; away++)
        want(analysis, pending, tree->line[cursor->depth - away]->position);
    for (int away = 1; away <= LINE_REACH && cursor->depth + away < tree->line_length; away++)
        want(analysis, pending, tree->line[cursor->depth + away]->position);
}

static bool is_working_on(const AnalysisJob *pending, Position position)
{
    const int done = pending->done;
    return done < pending->count && pending->positions[done] == position;
}

void analysis_update(Analysis *analysis, const Tree *tree, AnalysisScope scope, size_t memory)
{
    if (analysis->stopped)
        return;
    AnalysisJob wanted = {
        .job = {.run = run_analysis, .finish = finish_analysis, .budget.memory_limit = memory},
        .owner = analysis,
        .puzzle = analysis->puzzle,
        .solver = analysis->solver};
    list_wanted(analysis, tree, scope, &wanted);
    if (analysis->pending) {
        bool useful = false;
        for (int i = 0; i < wanted.count; i++)
            useful |= is_working_on(analysis->pending, wanted.positions[i]);
        if (!useful)
            analysis_cancel(analysis);
    } else if (wanted.count > 0) {
        analysis->pending = memory_copy(&wanted, sizeof wanted);
        worker_submit(analysis->worker, &analysis->pending->job);
    }
}

void analysis_cancel(Analysis *analysis)
{
    if (analysis->pending)
        analysis->pending->job.budget.cancelled = true;
}

void analysis_yield(Analysis *analysis, Position position)
{
    if (analysis->pending && !is_working_on(analysis->pending, position))
        analysis_cancel(analysis);
}

void analysis_stop(Analysis *analysis)
{
    analysis->stopped = true;
    analysis_cancel(analysis);
}

const Job *analysis_job(const Analysis *analysis)
{
    return analysis->pending ? &analysis->pending->job : NULL;
}
