/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "puzzle/solver.h"

#include <stdlib.h>

Verdict puzzle_plan(const Puzzle *puzzle, Solver *solver, Position position, Budget *budget,
                    Plan *plan)
{
    const Verdict verdict = puzzle->kind->solver->solve(solver, position, budget);
    if (verdict.outcome == OUTCOME_UNPROVED && verdict.at_most > 0)
        puzzle->kind->solver->best_plan(solver, position, plan);
    while (verdict.outcome == OUTCOME_WINS && !puzzle_is_goal(puzzle, position)) {
        const Move best = puzzle->kind->solver->solve(solver, position, budget).best;
        plan_add(plan, best);
        position = puzzle_follow(puzzle, position, best).position;
    }
    return verdict;
}

void explanation_free(Explanation *explanation)
{
    text_free(&explanation->text);
    free(explanation->reasons);
    puzzle_free(explanation->remedy);
    *explanation = (Explanation){};
}
