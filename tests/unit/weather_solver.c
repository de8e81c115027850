/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The short cuts of the weather's solver, where they could go wrong, against the oracle. */
#include "base/number.h"
#include "kinds/weather/random_schedule.h"
#include "kinds/weather/solver/quick.h"
#include "kinds/weather/solver/table.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

/* A random walk meets doomed states, both far from the last day and just before it. */
TEST(every_position_of_a_walk_has_its_true_verdict)
{
    Random random = {23};
    int lost = 0;
    int doomed_winners = 0;
    for (int round = 0; round < 150; round++) {
        const Weather *weather = any_weather(&random, 12);
        Solver *solver = weather_solver_new(&weather->puzzle);
        OracleSky sky = ORACLE_EVE;
        for (Position here = weather->puzzle.start; oracle_rain(weather, &sky, sky_cloud(here));) {
            const OracleWeather truth = oracle_weather(weather, sky);
            const Verdict verdict = weather_solve(solver, here, AMPLE);
            ck_assert_int_eq(verdict.outcome == OUTCOME_WINS ? verdict.cost : -1, truth.par);
            ck_assert_int_eq(verdict.lost_by, truth.par < 0 ? truth.last_day + 1 : 0);
            lost += truth.par < 0;
            doomed_winners +=
                truth.par >= 0 && weather_states()->nodes[state_of(here)].lasts != LASTS_FOR_EVER;
            Step steps[STEPS_MAX];
            const int count = puzzle_legal_steps(&weather->puzzle, here, steps);
            if (count == 0)
                break;
            here = steps[random_below(&random, count)].position;
        }
        weather_solver_free(solver);
    }
    ck_assert(lost > 50 && doomed_winners > 20);
}

TEST(the_table_stops_at_a_week_that_nothing_gets_through)
{
    Random random = {24};
    Weather *weather = weather_random(1000, 5, &random, nullptr);
    for (int day = 500; day < 507; day++)
        weather->festivals[day] |= 1;
    Table *table = table_new(weather_of(keep(&weather->puzzle)), PRICE_MOVES);
    const Verdict verdict = weather_solve(table, weather->puzzle.start, AMPLE);
    ck_assert(verdict.outcome == OUTCOME_LOST && verdict.lost_by > 490 && verdict.lost_by < 507);
    ck_assert_int_ge(table_last_lost_day(table), 499);
    table_free(table);
}

LOOP_TEST(a_corner_may_be_kept_dry_for_six_days_but_not_seven, CORNERS)
{
    enum { FIRST = 20 };
    Weather *weather = weather_new(2 * FIRST);
    const Puzzle *puzzle = keep(&weather->puzzle);
    for (int day = FIRST; day <= FIRST + DRY_DAYS_MAX; day++) {
        ck_assert_int_eq(weather_solve_quickly(puzzle, AMPLE).outcome, OUTCOME_WINS);
        weather->festivals[day] = (Areas)(1U << corner_areas[_i]);
    }
    ck_assert_int_eq(weather_solve_quickly(puzzle, AMPLE).lost_by, FIRST + DRY_DAYS_MAX);
}
