/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/analysis.h"

#include <limits.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "game/move_ranking.h"

enum {
    LINE_REACH = 120, /* moves on each side of the cursor that are graded: more than are shown */
    WANTED_MAX = 2 + 2 * LINE_REACH,
};

constexpr double slice_seconds = 0.03; /* results come in at least this often */

typedef struct {
    int count;
    Position positions[WANTED_MAX];
    bool ranking; /* in place of those: every move from the cursor */
} Wanted;

typedef struct {
    Job job;
    Wanted wanted;
    atomic_int done;
    Verdict verdicts[WANTED_MAX];
    MoveRanking ranking;
} AnalysisJob;

void analysis_open(Analysis *analysis, Worker *worker, const Puzzle *puzzle)
{
    SharedSolver *shared = memory_new(1, sizeof *shared);
    shared->puzzle = puzzle_copy(puzzle);
    shared->solver = puzzle->kind->solver->create(shared->puzzle);
    *analysis = (Analysis){.worker = worker,
                           .puzzle = shared->puzzle,
                           .shared = shared,
                           .verdicts.value_size = sizeof(Verdict),
                           .ranked.value_size = sizeof(bool)};
}

static void release_solver(void *thing)
{
    SharedSolver *shared = thing;
    shared->puzzle->kind->solver->destroy(shared->solver);
    puzzle_free(shared->puzzle);
    free(shared);
}

void analysis_close(Analysis *analysis)
{
    if (!analysis->puzzle)
        return;
    job_abandon(&analysis->job);
    worker_dispose(analysis->worker, release_solver, analysis->shared);
    map_clear(&analysis->verdicts);
    map_clear(&analysis->ranked);
    *analysis = (Analysis){};
}

static bool is_solving(const Job *job, Position position)
{
    const AnalysisJob *own = (const AnalysisJob *)job;
    const int done = own ? own->done : 0;
    return own && done < own->wanted.count && own->wanted.positions[done] == position;
}

Verdict analysis_verdict(const Analysis *analysis, Position position)
{
    const Verdict *known = map_find(&analysis->verdicts, position);
    return known ? *known : (Verdict){.outcome = OUTCOME_UNKNOWN};
}

Verdict analysis_estimate(const Analysis *analysis, Position position)
{
    const Verdict known = analysis_verdict(analysis, position);
    if (known.outcome != OUTCOME_UNKNOWN || !is_solving(analysis->job, position))
        return known;
    const Budget *budget = &analysis->job->budget;
    const Verdict bounds = {OUTCOME_UNPROVED, .cost = budget->bound, .at_most = budget->at_most};
    return (bounds.cost || bounds.at_most) && is_solving(analysis->job, position) ? bounds : known;
}

int analysis_best_plan(const Analysis *analysis, Position position, Plan *plan)
{
    const SolverOps *ops = analysis->puzzle->kind->solver;
    if (!ops->best_plan || !ops->best_plan(analysis->shared->solver, position, plan))
        return 0;
    int cost = 0;
    for (size_t i = 0; i < plan->count; i++) {
        const Step step = puzzle_follow(analysis->puzzle, position, plan->moves[i]);
        position = step.position;
        cost += step.cost;
    }
    return cost;
}

void analysis_forget(Analysis *analysis)
{
    map_clear(&analysis->verdicts);
    map_clear(&analysis->ranked);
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
    enum { UNSETTLED = INT_MAX / 4, NO_PLAN = INT_MAX / 2 };
    if (move->step.violation)
        return INT_MAX;
    if (move->verdict.outcome == OUTCOME_WINS)
        return move->step.cost + move->verdict.cost;
    if (move->verdict.outcome == OUTCOME_LOST)
        return INT_MAX - 1 - move->verdict.lost_by;
    return move->verdict.at_most ? UNSETTLED + move->step.cost + move->verdict.at_most : NO_PLAN;
}

static Verdict verdict_after(const Analysis *analysis, Verdict before, const Step *step)
{
    Verdict after = analysis_verdict(analysis, step->position);
    if (after.outcome == OUTCOME_UNKNOWN) {
        Plan plan = {};
        after.at_most = analysis_best_plan(analysis, step->position, &plan);
        plan_free(&plan);
    }
    return move_ranking_bound(analysis->puzzle->kind, before, step, after);
}

int analysis_evaluate(const Analysis *analysis, Position position, bool reveal,
                      Evaluation moves[STEPS_MAX])
{
    Step steps[STEPS_MAX];
    const int count = analysis->puzzle->kind->space->steps(analysis->puzzle, position, steps);
    const Verdict here = analysis_estimate(analysis, position);
    /* By insertion, which keeps equal moves in the rules' order. */
    for (int i = 0; i < count; i++) {
        Evaluation move = {.step = steps[i]};
        if (reveal && !steps[i].violation)
            move.verdict = verdict_after(analysis, here, &steps[i]);
        int at = i;
        for (; at > 0 && rank(&move) < rank(&moves[at - 1]); at--)
            moves[at] = moves[at - 1];
        moves[at] = move;
    }
    return count;
}

static void run_analysis(Job *job)
{
    AnalysisJob *own = (AnalysisJob *)job;
    const SharedSolver *shared = job->shared;
    if (own->wanted.ranking) {
        move_ranking_run(&own->ranking, shared->puzzle, shared->solver, &job->budget);
        return;
    }
    const double deadline = clock_now() + slice_seconds;
    do {
        own->verdicts[own->done] = shared->puzzle->kind->solver->solve(
            shared->solver, own->wanted.positions[own->done], &job->budget);
        job->budget.bound = 0;
        job->budget.at_most = 0;
    } while (++own->done < own->wanted.count && !job->budget.cancelled && clock_now() < deadline);
}

/* The job may still be running. */
static void learn_so_far(Analysis *analysis, const AnalysisJob *own)
{
    for (int i = 0, done = own->done; i < done; i++)
        analysis_learn(analysis, own->wanted.positions[i], own->verdicts[i]);
    for (int i = 0; i < own->ranking.count; i++)
        if (own->ranking.ready[i])
            analysis_learn(analysis, own->ranking.steps[i].position, own->ranking.verdicts[i]);
}

static void finish_analysis(Job *job, void *owner)
{
    Analysis *analysis = owner;
    const AnalysisJob *own = (AnalysisJob *)job;
    learn_so_far(analysis, own);
    if (own->wanted.ranking && !job->budget.cancelled)
        map_put(&analysis->ranked, own->ranking.from, &(bool){true});
}

static void want(const Analysis *analysis, Wanted *wanted, Position position)
{
    if (analysis_verdict(analysis, position).outcome == OUTCOME_UNKNOWN &&
        (wanted->count == 0 || wanted->positions[0] != position))
        wanted->positions[wanted->count++] = position;
}

static Wanted list_wanted(const Analysis *analysis, const Tree *tree, AnalysisScope scope)
{
    const Puzzle *puzzle = analysis->puzzle;
    const Node *cursor = tree->cursor;
    Wanted wanted = {};
    want(analysis, &wanted, puzzle->start);
    /* Where every move can be undone, no game is lost unless it was from the start. And where par
     * is out of reach, a search after every move would only burn the player's battery. */
    const bool at_risk = !puzzle->kind->reversible;
    const bool affordable = analysis_verdict(analysis, puzzle->start).outcome == OUTCOME_WINS;
    if (at_risk || scope == SCOPE_COMPLETE || (scope == SCOPE_READY && affordable))
        want(analysis, &wanted, cursor->position);
    if (scope != SCOPE_COMPLETE ||
        analysis_verdict(analysis, cursor->position).outcome == OUTCOME_UNPROVED)
        return wanted;

    if (!map_find(&analysis->ranked, cursor->position)) {
        wanted.ranking = wanted.count == 0; /* the cursor's own verdict comes first */
        return wanted;
    }
    for (int away = 1; away <= LINE_REACH && away <= cursor->depth; away++)
        want(analysis, &wanted, tree->line[cursor->depth - away]->position);
    for (int away = 1; away <= LINE_REACH && cursor->depth + away < tree->line_length; away++)
        want(analysis, &wanted, tree->line[cursor->depth + away]->position);
    return wanted;
}

static bool is_useful(const Job *job, const Wanted *wanted, Position cursor)
{
    const AnalysisJob *own = (const AnalysisJob *)job;
    bool useful = wanted->ranking && own->wanted.ranking && own->ranking.from == cursor;
    for (int i = 0; i < wanted->count; i++)
        useful |= is_solving(job, wanted->positions[i]);
    return useful;
}

bool analysis_update(Analysis *analysis, const Tree *tree, AnalysisScope scope, size_t memory,
                     Error *error)
{
    static const JobType type = {"Analysing", sizeof(AnalysisJob), .run = run_analysis,
                                 .finish = finish_analysis};
    if (analysis->stopped)
        return true;
    if (analysis->job)
        learn_so_far(analysis, (AnalysisJob *)analysis->job);
    const Wanted wanted = list_wanted(analysis, tree, scope);
    if (analysis->job && !is_useful(analysis->job, &wanted, tree->cursor->position))
        analysis_cancel(analysis);
    if (analysis->job || (wanted.count == 0 && !wanted.ranking))
        return true;
    AnalysisJob *own = job_new(&type, memory);
    own->job.shared = analysis->shared;
    own->wanted = wanted;
    if (wanted.ranking)
        move_ranking_init(&own->ranking, analysis->puzzle, tree->cursor->position);
    analysis->stopped = !job_start(analysis->worker, &own->job, &analysis->job, analysis, error);
    return !analysis->stopped;
}

void analysis_cancel(Analysis *analysis)
{
    if (analysis->job)
        analysis->job->budget.cancelled = true;
}

void analysis_yield(Analysis *analysis, Position position)
{
    if (!is_solving(analysis->job, position))
        analysis_cancel(analysis);
}

void analysis_stop(Analysis *analysis)
{
    analysis->stopped = true;
    analysis_cancel(analysis);
}
