/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/move_ranking.h"

#include "base/number.h"

static void take_verdict(MoveListener *listener, int step, Verdict verdict)
{
    MoveRanking *ranking = (MoveRanking *)listener;
    if (verdict.outcome == OUTCOME_UNKNOWN || ranking->ready[step])
        return;
    ranking->verdicts[step] = verdict;
    ranking->ready[step] = true;
}

void move_ranking_init(MoveRanking *ranking, const Puzzle *puzzle, Position from)
{
    ranking->listener.proved = take_verdict;
    ranking->from = from;
    ranking->count = puzzle_legal_steps(puzzle, from, ranking->steps);
}

Verdict move_ranking_run(MoveRanking *ranking, const Puzzle *puzzle, Solver *solver, Budget *budget)
{
    const SolverOps *ops = puzzle->kind->solver;
    const Verdict here = ops->solve(solver, ranking->from, budget);
    if (here.outcome != OUTCOME_WINS && here.outcome != OUTCOME_LOST)
        return here;
    if (here.outcome == OUTCOME_WINS && ranking->count > 0 && ops->evaluate_moves)
        ops->evaluate_moves(solver, ranking->from, budget, &ranking->listener);
    for (int i = 0; i < ranking->count && !budget->cancelled; i++) {
        if (ranking->ready[i])
            continue;
        budget->bound = 0;
        budget->at_most = 0;
        take_verdict(&ranking->listener, i, ops->solve(solver, ranking->steps[i].position, budget));
    }
    return here;
}

Verdict move_ranking_bound(const PuzzleKind *kind, Verdict before, const Step *step, Verdict after)
{
    if (after.outcome == OUTCOME_WINS || after.outcome == OUTCOME_LOST ||
        (before.outcome != OUTCOME_WINS && before.outcome != OUTCOME_UNPROVED))
        return after;
    Verdict bounds = {.outcome = OUTCOME_UNPROVED,
                      .cost = max_int(after.cost, before.cost - step->cost),
                      .at_most = after.at_most};
    /* At worst, the move is taken back. */
    const int plan = before.outcome == OUTCOME_WINS ? before.cost : before.at_most;
    if (kind->reversible && plan > 0 && (bounds.at_most == 0 || plan + 1 < bounds.at_most))
        bounds.at_most = plan + 1;
    return bounds;
}
