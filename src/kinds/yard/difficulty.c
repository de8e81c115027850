/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/yard/difficulty.h"

#include <string.h>

#include "base/map.h"
#include "base/number.h"
#include "kinds/yard/progress.h"
#include "kinds/yard/rooms/solver.h"

/* Of the best plans from one position. */
typedef struct {
    uint64_t plans;
    int sacrifices;
    uint8_t foresight[DIFFICULTY_PAR_MAX + 1]; /* by the moves since the last progress */
} Prospect;

typedef struct {
    const Yard *yard;
    Solver *solver;
    Budget *budget;
    Map prospects;
    bool stopped;
} Survey;

static bool wins_within(Survey *survey, Position position, int moves)
{
    const Outcome outcome =
        rooms_solve_within(survey->solver, position, moves, survey->budget).outcome;
    survey->stopped |= outcome != OUTCOME_WINS && outcome != OUTCOME_LOST;
    return outcome == OUTCOME_WINS;
}

static int lacking(const Yard *yard, Position position)
{
    Train pairs[YARD_CARS_MAX];
    return yard_lacking_couplings(yard, position, pairs);
}

static void add_move(Prospect *prospect, const Prospect *next, bool sacrifice, bool progress)
{
    prospect->plans += next->plans;
    prospect->sacrifices = min_int(prospect->sacrifices, next->sacrifices + sacrifice);
    for (int run = 0; run < DIFFICULTY_PAR_MAX; run++) {
        const int longest = max_int(run + 1, next->foresight[progress ? 0 : run + 1]);
        prospect->foresight[run] = (uint8_t)min_int(prospect->foresight[run], longest);
    }
}

static Prospect prospect_of(Survey *survey, Position position, int moves)
{
    const Prospect *known = map_find(&survey->prospects, position);
    if (known || moves == 0)
        return known ? *known : (Prospect){.plans = 1};
    const Yard *yard = survey->yard;
    Step steps[STEPS_MAX];
    const int count = yard_steps(&yard->puzzle, position, steps);
    int fewest = YARD_CARS_MAX;
    for (int i = 0; i < count; i++)
        fewest = min_int(fewest, lacking(yard, steps[i].position));

    Prospect prospect = {.sacrifices = moves};
    memset(prospect.foresight, DIFFICULTY_PAR_MAX, sizeof prospect.foresight);
    for (int i = 0; i < count; i++) {
        if (!wins_within(survey, steps[i].position, moves - 1) || survey->stopped)
            continue;
        const Prospect next = prospect_of(survey, steps[i].position, moves - 1);
        const int left = lacking(yard, steps[i].position);
        add_move(&prospect, &next, left > fewest, left < lacking(yard, position));
    }
    map_put(&survey->prospects, position, &prospect);
    return prospect;
}

YardDifficulty yard_difficulty(const Yard *yard, Position position, Solver *solver, Budget *budget)
{
    Survey survey = {yard, solver, budget, .prospects.value_size = sizeof(Prospect)};
    const Verdict verdict = rooms_solving.solve(solver, position, budget);
    survey.stopped = verdict.outcome != OUTCOME_WINS;
    const Prospect whole = prospect_of(&survey, position, verdict.cost);
    map_clear(&survey.prospects);
    return (YardDifficulty){survey.stopped ? 0 : whole.plans, whole.sacrifices, whole.foresight[0]};
}
