/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/review.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    const Puzzle *puzzle;
    Solver *solver;
    const Turn *line;
    Budget *budget;
    Review review;
} Reviewer;

/* A position of the line, solved. */
typedef struct {
    int depth;
    Verdict verdict;
    int best_score; /* that can still be made; INT_MAX if the game is lost */
} SolvedTurn;

static SolvedTurn solve_at(Reviewer *reviewer, int depth)
{
    const Turn *turn = &reviewer->line[depth];
    const Verdict verdict =
        reviewer->puzzle->kind->solver->solve(reviewer->solver, turn->position, reviewer->budget);
    if (verdict.outcome != OUTCOME_WINS && verdict.outcome != OUTCOME_LOST)
        reviewer->review.verdict = verdict;
    return (SolvedTurn){depth, verdict,
                        verdict.outcome == OUTCOME_WINS ? turn->cost + verdict.cost : INT_MAX};
}

/* The best score never falls along a line. So where it is the same at both ends of a stretch, the
 * positions between need no search. */
static void review_stretch(Reviewer *reviewer, SolvedTurn from, SolvedTurn to)
{
    Review *review = &reviewer->review;
    if (review->verdict.outcome != OUTCOME_WINS || from.best_score == to.best_score)
        return;
    if (to.depth == from.depth + 1) {
        review->mistakes =
            memory_reserve(review->mistakes, &review->capacity, review->count + 1, sizeof(Mistake));
        review->mistakes[review->count++] =
            (Mistake){to.depth, from.verdict, to.verdict, to.best_score - from.best_score};
        return;
    }
    const SolvedTurn middle = solve_at(reviewer, (from.depth + to.depth) / 2);
    review_stretch(reviewer, from, middle);
    review_stretch(reviewer, middle, to);
}

Review review_line(const Puzzle *puzzle, Solver *solver, const Turn *line, int moves,
                   Budget *budget)
{
    Reviewer reviewer = {.puzzle = puzzle, .solver = solver, .line = line, .budget = budget};
    const SolvedTurn start = solve_at(&reviewer, 0);
    reviewer.review.verdict = start.verdict;
    if (start.verdict.outcome == OUTCOME_WINS)
        review_stretch(&reviewer, start, solve_at(&reviewer, moves));
    return reviewer.review;
}

void review_free(Review *review)
{
    free(review->mistakes);
    *review = (Review){};
}
