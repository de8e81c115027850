/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A kind's own solver, and what it says about positions. */
#pragma once

#include "jobs/budget.h"
#include "puzzle/puzzle.h"

typedef enum {
    OUTCOME_UNKNOWN, /* not asked yet, or cancelled */
    OUTCOME_WINS,
    OUTCOME_LOST,
    OUTCOME_UNPROVED, /* the search ran out of memory or time */
} Outcome;

/* The truth about one position. */
typedef struct {
    Outcome outcome;
    int cost;    /* WINS: the least that the rest can cost. UNPROVED: a lower bound on it */
    int at_most; /* UNPROVED: the cost of the best plan that was found; 0 if none was */
    int lost_by; /* LOST: the first turn that no plan gets through; 0 if play can go on for ever */
    Move best;   /* WINS, short of the goal: a move that keeps to `cost` */
} Verdict;

/* What a solver remembers between questions about one puzzle. Each kind defines its own. */
typedef void Solver;

/* Why a position is what it is. {} is an empty Explanation. */
typedef struct {
    Outcome outcome;
    Text text;      /* a few sentences, one to a line */
    void *reasons;  /* the same facts as one block, for the kind's view to mark on the board */
    Puzzle *remedy; /* the nearest puzzle that can be won, if one was found */
} Explanation;

/* How far from the goal all the positions of a puzzle are. */
typedef struct {
    uint64_t positions; /* whether or not they can be won */
    size_t depths;
    uint64_t *counts; /* of those at each distance, from 0; the caller frees it */
    Position hardest; /* one of the farthest, if `depths` is not 0 */
} Census;

/* Takes the verdict on the position after each legal move, as it is proved. `step` counts as
 * puzzle_legal_steps does. Calls may come from several threads at once, for different steps. */
typedef struct MoveListener {
    void (*proved)(struct MoveListener *listener, int step, Verdict verdict);
} MoveListener;

/* One thread at a time may use a solver, except where a hook says otherwise. */
typedef struct SolverOps {
    const char *method; /* how it works, in a clause */
    /* What a judge wants, for a verdict that wins or is lost. */
    int (*contest_answer)(Verdict verdict);
    /* The quickest way to a verdict on the start, filled in as far as `contest_answer` needs. */
    Verdict (*solve_quickly)(const Puzzle *puzzle, Budget *budget);
    Solver *(*create)(const Puzzle *puzzle); /* borrows the puzzle */
    void (*destroy)(Solver *solver);
    /* Once a position wins, so do those along its best moves, with no more search. While it
     * works, the budget's `bound` and `at_most` close in on this position's cost. */
    Verdict (*solve)(Solver *solver, Position position, Budget *budget);
    /* Optional: adds the best plan that is known from a position, proved or not; false if none is.
     * It never searches, and any thread may call it, even while `solve` is at work. */
    bool (*best_plan)(Solver *solver, Position position, Plan *plan);
    /* Optional: a quicker way to solve the positions after all legal moves. It sets no `best`, and
     * passes over the moves that it cannot afford. */
    void (*evaluate_moves)(Solver *solver, Position position, Budget *budget,
                           MoveListener *listener);
    /* Explains the last of `count` positions, which are a line of play from the start. */
    void (*explain)(Solver *solver, const Position *line, size_t count, Budget *budget,
                    Explanation *explanation);
    /* Optional. If the table cannot fit in the budget, it says so at once. */
    bool (*census)(const Puzzle *puzzle, Budget *budget, Census *census, Error *error);
} SolverOps;

/* The outcome of a search that its budget stopped. */
static inline Outcome outcome_of_limit(const Budget *budget)
{
    return budget->limit_hit == LIMIT_CANCELLED ? OUTCOME_UNKNOWN : OUTCOME_UNPROVED;
}

/* Solves `position`, and adds the best moves from there to the goal: if the verdict is unproved,
 * the best that were found. */
Verdict puzzle_plan(const Puzzle *puzzle, Solver *solver, Position position, Budget *budget,
                    Plan *plan);

void explanation_free(Explanation *explanation);
