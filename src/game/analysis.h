/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is known about the positions of the open game. The solver is for background jobs to share;
 * the verdicts are copies that the main thread can read at any time. */
#pragma once

#include "game/tree.h"
#include "jobs/worker.h"
#include "puzzle/view.h"

/* A solver, with the puzzle that it borrows. */
typedef struct {
    Puzzle *puzzle;
    Solver *solver;
} SharedSolver;

typedef struct {
    Worker *worker;
    const Puzzle *puzzle;
    SharedSolver *shared;
    Map verdicts;
    Map ranked;   /* the positions whose moves have all been asked about */
    Job *job;     /* that is working in the background, or nullptr */
    bool stopped; /* nothing is analysed until the player's next request */
} Analysis;

typedef enum {
    SCOPE_BASIC,    /* par, and whether the game is lost */
    SCOPE_READY,    /* also the best move, so that a hint is at hand */
    SCOPE_COMPLETE, /* also every move from here, and the moves of the current line */
} AnalysisScope;

/* How a move compares with the best that could have been played. */
typedef enum { GRADE_UNKNOWN, GRADE_BEST, GRADE_SLIP, GRADE_BLUNDER } Grade;

void analysis_open(Analysis *analysis, Worker *worker, const Puzzle *puzzle);
void analysis_close(Analysis *analysis);

/* Never waits: the outcome is OUTCOME_UNKNOWN until a job has found it. `best` may be unset. */
Verdict analysis_verdict(const Analysis *analysis, Position position);
/* The same, but a search that is under way gives its bounds so far, as OUTCOME_UNPROVED. */
Verdict analysis_estimate(const Analysis *analysis, Position position);
/* Adds the best plan that the solver has so far, if it has one, and returns its cost. */
int analysis_best_plan(const Analysis *analysis, Position position, Plan *plan);
void analysis_learn(Analysis *analysis, Position position, Verdict verdict);
/* Drops every verdict, so that what was too big is searched for again. */
void analysis_forget(Analysis *analysis);
Grade analysis_grade(const Analysis *analysis, const Node *node);
/* Every move that can be tried, with those that break a rule last. With `reveal`, they have what is
 * known of their verdicts and the best comes first; without, even the order gives nothing away. */
int analysis_evaluate(const Analysis *analysis, Position position, bool reveal,
                      Evaluation moves[STEPS_MAX]);

/* Keeps a job on whatever is most wanted and not yet known. If none can start, it fails and stops.
 */
bool analysis_update(Analysis *analysis, const Tree *tree, AnalysisScope scope, size_t memory,
                     Error *error);
/* Each drops the background job: always; unless it is working on `position`; or until `stopped` is
 * cleared. */
void analysis_cancel(Analysis *analysis);
void analysis_yield(Analysis *analysis, Position position);
void analysis_stop(Analysis *analysis);
