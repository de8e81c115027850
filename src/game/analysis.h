/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is known about the positions of the open game. The solver belongs to the worker thread; the
 * verdicts are copies that the main thread can read at any time. */
#pragma once

#include "game/tree.h"
#include "jobs/worker.h"
#include "puzzle/solver.h"

typedef struct AnalysisJob AnalysisJob;

typedef struct {
    Worker *worker;
    const Puzzle *puzzle;
    Solver *solver; /* only for jobs to use */
    Map verdicts;
    Map ranked;           /* the positions whose moves have been through the kind's `rank` */
    AnalysisJob *pending; /* the job that is working in the background, or NULL */
    bool stopped;         /* by the player: nothing is studied until the next request */
} Analysis;

typedef enum {
    SCOPE_BASIC,    /* par, and whether the game is lost */
    SCOPE_READY,    /* also the best move, so that a hint is at hand */
    SCOPE_COMPLETE, /* also every move from here, and the moves of the current line */
} AnalysisScope;

/* How a move compares with the best that could have been played. */
typedef enum { GRADE_UNKNOWN, GRADE_BEST, GRADE_SLIP, GRADE_BLUNDER } Grade;

typedef struct {
    Step step;
    Verdict verdict; /* of the position after it */
} Evaluation;

/* The puzzle must outlive the worker. */
void analysis_open(Analysis *analysis, Worker *worker, const Puzzle *puzzle);
void analysis_close(Analysis *analysis);

/* Never waits: the outcome is OUTCOME_UNKNOWN until a job has found it. `best` may be unset. */
Verdict analysis_verdict(const Analysis *analysis, Position position);
void analysis_learn(Analysis *analysis, Position position, Verdict verdict);
Grade analysis_grade(const Analysis *analysis, const Node *node);
/* Every move that can be tried, with those that break a rule last. With `reveal`, they have their
 * verdicts and the best comes first; without, even the order gives nothing away. */
int analysis_evaluate(const Analysis *analysis, Position position, bool reveal,
                      Evaluation moves[STEPS_MAX]);

/* Keeps the worker on whatever is most wanted and not yet known. */
void analysis_update(Analysis *analysis, const Tree *tree, AnalysisScope scope, size_t memory);
/* Each drops the background job: always; unless it is working on `position`; or until `stopped` is
 * cleared. */
void analysis_cancel(Analysis *analysis);
void analysis_yield(Analysis *analysis, Position position);
void analysis_stop(Analysis *analysis);
/* The background job, or NULL. */
const Job *analysis_job(const Analysis *analysis);
