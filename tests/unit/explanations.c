/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every claim in an explanation, against the oracles. */
#include "base/number.h"
#include "kinds/weather/explain.h"
#include "kinds/yard/explain.h"
#include "kinds/yard/groups.h"
#include "puzzle/solver.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

static Explanation explain(const Puzzle *puzzle, const Position *line, size_t count)
{
    Explanation explanation = {};
    Solver *solver = puzzle->kind->solver->create(puzzle);
    puzzle->kind->solver->explain(solver, line, count, AMPLE, &explanation);
    puzzle->kind->solver->destroy(solver);
    return explanation;
}

static bool has_plan(const Weather *weather, OracleSky from)
{
    return oracle_weather(weather, from).par >= 0;
}

static void check_blame(const Weather *weather, OracleSky from, const WeatherReasons *reasons)
{
    Weather *blamed = weather_new(weather->days);
    for (int day = 1; day <= weather->days; day++) {
        blamed->festivals[day] = reasons->days[day].blamed;
        ck_assert_int_eq(blamed->festivals[day] & ~weather->festivals[day], 0);
    }
    ck_assert(!has_plan(blamed, from));
    for (int day = 1; day <= weather->days; day++)
        for (unsigned rest = blamed->festivals[day]; rest; rest &= rest - 1) {
            blamed->festivals[day] ^= rest & -rest;
            ck_assert_msg(has_plan(blamed, from), "a festival on day %d is to spare", day);
            blamed->festivals[day] ^= rest & -rest;
        }
    puzzle_free(&blamed->puzzle);
}

/* Tries every way of cancelling `count` festivals from `place` on. */
static bool can_cancel(Weather *weather, int place, int count)
{
    if (count == 0)
        return weather_kind.solver->solve_quickly(&weather->puzzle, AMPLE).outcome == OUTCOME_WINS;
    bool found = false;
    for (; place < (weather->days + 1) * AREAS && !found; place++)
        if (has_bit(weather->festivals[place / AREAS], place % AREAS)) {
            weather->festivals[place / AREAS] ^= 1U << place % AREAS;
            found = can_cancel(weather, place + 1, count - 1);
            weather->festivals[place / AREAS] ^= 1U << place % AREAS;
        }
    return found;
}

static void check_impossible(const Weather *weather, const Explanation *explanation, int last_day)
{
    const WeatherReasons *reasons = explanation->reasons;
    ck_assert_int_eq(reasons->lost_by, last_day + 1);
    if (last_day > 0)
        assert_contains(explanation->text.bytes, label_printf("reached is day %d ", last_day).text);
    check_blame(weather, ORACLE_EVE, reasons);
    const Weather *remedy = weather_of(explanation->remedy);
    ck_assert(has_plan(remedy, ORACLE_EVE));
    int cancelled = 0;
    for (int day = 1; day <= weather->days; day++)
        cancelled += count_bits(weather->festivals[day] ^ remedy->festivals[day]);
    assert_contains(explanation->text.bytes, label_printf("to cancel is %d:", cancelled).text);
    Weather *copy = puzzle_copy(&weather->puzzle);
    ck_assert(cancelled > 3 || !can_cancel(copy, AREAS, cancelled - 1));
    puzzle_free(&copy->puzzle);
}

static void check_forced_days(const Weather *weather, const WeatherReasons *reasons)
{
    Solver *solver = weather_kind.solver->create(&weather->puzzle);
    OracleSky sky = ORACLE_EVE;
    oracle_rain(weather, &sky, 4);
    for (Position here = weather->puzzle.start; sky.day < weather->days;) {
        int winning = 0;
        for (int cloud = 0; cloud < CLOUDS; cloud++) {
            OracleSky next = sky;
            winning += oracle_rain(weather, &next, cloud) && has_plan(weather, next);
        }
        ck_assert_int_eq(reasons->days[sky.day + 1].forced, winning == 1);
        here = puzzle_follow(&weather->puzzle, here,
                             weather_kind.solver->solve(solver, here, AMPLE).best)
                   .position;
        oracle_rain(weather, &sky, sky_cloud(here));
    }
    weather_kind.solver->destroy(solver);
}

TEST(schedules_are_explained_truly)
{
    Random random = {9};
    for (int round = 0; round < 150; round++) {
        const Weather *weather = any_weather(&random, 11);
        const OracleWeather truth = oracle_weather(weather, ORACLE_EVE);
        Explanation explanation = explain(&weather->puzzle, &weather->puzzle.start, 1);
        if (truth.par < 0) {
            check_impossible(weather, &explanation, truth.last_day);
        } else {
            assert_contains(explanation.text.bytes, label_printf("Par is %d:", truth.par).text);
            check_forced_days(weather, explanation.reasons);
        }
        explanation_free(&explanation);
    }
}

/* Whether some line reaches the day before `day` with that area on its last chance. */
static bool can_dry_out(const Weather *weather, OracleSky sky, int area, int day)
{
    bool found = sky.day + 1 == day && sky.dry[area] == DRY_DAYS_MAX;
    for (int cloud = 0; cloud < CLOUDS && !found && sky.day + 1 < day; cloud++) {
        OracleSky next = sky;
        found = oracle_rain(weather, &next, cloud) && can_dry_out(weather, next, area, day);
    }
    return found;
}

TEST(dead_ends_are_explained_truly)
{
    Random random = {10};
    int dead_ends = 0;
    for (int round = 0; round < 200; round++) {
        const Weather *weather = any_weather(&random, 13);
        OracleSky sky = ORACLE_EVE;
        if (!oracle_rain(weather, &sky, 4) || !has_plan(weather, sky))
            continue;
        Position line[14] = {weather->puzzle.start};
        int losing_day = 0;
        Step steps[STEPS_MAX];
        for (int count = 0;
             (count = puzzle_legal_steps(&weather->puzzle, line[sky.day - 1], steps)) &&
             (!losing_day || random_chance(&random, 40));) {
            line[sky.day] = steps[random_below(&random, count)].position;
            oracle_rain(weather, &sky, sky_cloud(line[sky.day]));
            losing_day = losing_day || has_plan(weather, sky) ? losing_day : sky.day;
        }
        if (!losing_day)
            continue;
        dead_ends++;
        Explanation explanation = explain(&weather->puzzle, line, (size_t)sky.day);
        const WeatherReasons *reasons = explanation.reasons;
        ck_assert_int_eq(reasons->losing_day, losing_day);
        ck_assert_int_eq(reasons->lost_by, oracle_weather(weather, sky).last_day + 1);
        check_blame(weather, sky, reasons);
        const bool calm = strstr(explanation.text.bytes, "No festival is to blame");
        ck_assert(!calm || reasons->dry_area >= 0);
        ck_assert(calm || reasons->dry_area < 0 ||
                  can_dry_out(weather, sky, reasons->dry_area, reasons->lost_by));
        explanation_free(&explanation);
    }
    ck_assert_int_gt(dead_ends, 30);
}

static int count_pairs(const Lettering *trains, char a, char b)
{
    int count = 0;
    for (int line = 0; line < YARD_LINES_MAX; line++)
        for (const char *car = trains->line[line]; *car; car++)
            count += (car[0] == a && car[1] == b) || (car[0] == b && car[1] == a);
    return count;
}

static void check_possible_yard(const Yard *yard, const YardReasons *reasons, int par)
{
    const Lettering start = yard_lettering(yard, yard->puzzle.start);
    const Lettering goal = yard_lettering(yard, yard->goal);
    Lettering listed[YARD_CARS_MAX] = {};
    for (int i = 0; i < reasons->coupling_count; i++)
        memcpy(listed[i].line[0], yard_name_train(yard, reasons->couplings[i], "").text, 2);
    for (const char *a = yard->letters + 1; *a; a++)
        for (const char *b = a; *b; b++) {
            int times = 0;
            for (int i = 0; i < reasons->coupling_count; i++)
                times += count_pairs(&listed[i], *a, *b);
            ck_assert_int_eq(times,
                             max_int(0, count_pairs(&goal, *a, *b) - count_pairs(&start, *a, *b)));
        }
    ck_assert_int_le(reasons->coupling_count, par);
    for (int i = 0; i < yard->link_count; i++) {
        Lettering trains = {};
        memcpy(trains.line[end_line(yard->links[i].a)], "ab", 2);
        oracle_shunt(&trains, yard->links[i].a, yard->links[i].b, 2);
        ck_assert_int_eq(has_bit(reasons->reversing, i),
                         trains.line[end_line(yard->links[i].b)][0] == 'b');
    }
}

/* What is blamed must be impossible by itself: keep those lines' goal, and free all the rest. */
static void check_impossible_yard(const Yard *yard, const YardReasons *reasons)
{
    Group groups[YARD_LINES_MAX];
    const int count = yard_groups(yard, groups);
    int blamed = 0;
    for (const Group *group = groups; group < groups + count; group++) {
        const int line = end_line(group->entries[0]);
        const uint64_t have = train_census(group_cars(group, yard->puzzle.start));
        const uint64_t want = train_census(group_cars(group, yard->goal));
        for (Car car = 1; yard->letters[car]; car++)
            ck_assert_int_eq(census_count(reasons->stranded[line], car),
                             max_int(0, census_count(have, car) - census_count(want, car)));
        blamed += reasons->stranded[line] || has_bit(reasons->fixed_order, line);
        if (!has_bit(reasons->fixed_order, line))
            continue;
        Parking alone = parking_unpack(yard->goal);
        for (int i = 0; i < group->line_count; i++)
            parking_set(&alone, group->entries[i],
                        parking_unpack(yard->puzzle.start).from[group->entries[i]]);
        ck_assert(have == want && oracle_yard(yard, parking_pack(&alone)) < 0);
    }
    ck_assert_int_gt(blamed, 0);
}

TEST(yards_are_explained_truly)
{
    Random random = {11};
    for (int round = 0; round < 400; round++) {
        const Yard *yard = any_yard(&random, 4, 4, 5);
        const int par = oracle_yard(yard, yard->puzzle.start);
        Explanation explanation = explain(&yard->puzzle, &yard->puzzle.start, 1);
        if (par < 0) {
            check_impossible_yard(yard, explanation.reasons);
        } else {
            assert_contains(explanation.text.bytes, label_printf("Par is %d move", par).text);
            check_possible_yard(yard, explanation.reasons, par);
        }
        explanation_free(&explanation);
    }
}

TEST(a_track_and_a_ring_are_told_apart)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    assert_contains(
        say(&app, "load single-track\nwhy"),
        "Lines 0, 1 and 2 form one track with no fork, so the order along it cannot change. "
        "From 0W it reads abc, and the goal needs acb.");
    assert_contains(say(&app, "load merry-go-round\nwhy"), "Lines 0, 1, 2 and 3 form one ring");
    assert_contains(say(&app, "load cut-off\nwhy"), "Car d can never reach its line");
    app_free(&app);
}
