/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/generator.h"

#include "base/number.h"
#include "kinds/weather/random_schedule.h"
#include "kinds/weather/series.h"
#include "kinds/weather/solver/quick.h"
#include "kinds/weather/solver/table.h"
#include "puzzle/solver.h"

enum { PARAM_DAYS };
enum { CANDIDATE_DAYS_MAX = 4000 }; /* the days of all candidates together */

/* The trickiest of the candidates is kept. */
static const struct {
    int fewest_days, most_days, percent, candidates;
} levels[LEVEL_COUNT] = {
    [LEVEL_EASY] = {7, 10, 8, 1},
    [LEVEL_MEDIUM] = {14, 20, 14, 4},
    [LEVEL_HARD] = {28, 40, 14, 40},
};

/* Along the par plan, the days for which each mistake that festivals punish stays hidden. */
static int trickiness(const Weather *weather, Budget *budget)
{
    Table *table = table_new(weather, PRICE_MOVES);
    const StateNode *nodes = weather_states()->nodes;
    int hidden = 0;
    Position sky = weather->puzzle.start;
    for (int day = 1; day < weather->days && table_fill(table, budget) == OUTCOME_WINS; day++) {
        Step steps[STEPS_MAX];
        for (int i = puzzle_legal_steps(&weather->puzzle, sky, steps) - 1; i >= 0; i--) {
            const Verdict verdict = weather_solve(table, steps[i].position, budget);
            if (verdict.outcome == OUTCOME_LOST &&
                nodes[state_of(steps[i].position)].lasts == LASTS_FOR_EVER)
                hidden += verdict.lost_by - (day + 1);
        }
        sky = table_follow(table, sky);
    }
    table_free(table);
    return hidden;
}

/* Adds festivals to one late week until no plan is left. */
static bool spoil(Weather *weather, Random *random, Budget *budget, Error *error)
{
    const int last = random_between(random, (weather->days * 2 + 2) / 3, weather->days);
    const int first = max_int(last - DRY_DAYS_MAX, min_int(2, last));
    Outcome outcome = OUTCOME_WINS;
    while (outcome == OUTCOME_WINS) {
        const int day = random_between(random, first, last);
        weather->festivals[day] |= (Areas)(1U << random_below(random, AREAS));
        outcome = weather_solve_quickly(&weather->puzzle, budget).outcome;
    }
    if (outcome != OUTCOME_LOST)
        error_set(error, ERROR_MEMORY, "out of memory while checking the schedule");
    return outcome == OUTCOME_LOST;
}

static Puzzle *generate(const GeneratorParams *params, Random *random, Budget *budget, Error *error)
{
    const Level level = params->level;
    int days = random_between(random, levels[level].fewest_days, levels[level].most_days);
    if (params->options[PARAM_DAYS] != PARAM_UNSET)
        days = params->options[PARAM_DAYS];
    const int candidates = clamp_int(CANDIDATE_DAYS_MAX / days, 1, levels[level].candidates);

    Weather *best = weather_random(days, levels[level].percent, random, nullptr);
    int best_score = candidates > 1 ? trickiness(best, budget) : 0;
    for (int i = 1; i < candidates; i++) {
        Weather *candidate = weather_random(days, levels[level].percent, random, nullptr);
        const int score = trickiness(candidate, budget);
        const bool better = score > best_score;
        puzzle_free(better ? &best->puzzle : &candidate->puzzle);
        if (better) {
            best = candidate;
            best_score = score;
        }
    }
    if (!params->impossible || spoil(best, random, budget, error))
        return &best->puzzle;
    puzzle_free(&best->puzzle);
    return nullptr;
}

const GeneratorOps weather_generator = {
    .options = {[PARAM_DAYS] = {"days", "days in the schedule", 1, WEATHER_DAYS_MAX, nullptr}},
    .generate = generate,
    .series = weather_series,
};
