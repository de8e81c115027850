/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules alone, with no search. */
#include "base/memory.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

static long perft(const Puzzle *puzzle, Position position, int depth)
{
    Step steps[STEPS_MAX];
    const int count = puzzle_legal_steps(puzzle, position, steps);
    long total = depth == 1 ? count : 0;
    for (int i = 0; i < count && depth > 1; i++)
        total += perft(puzzle, steps[i].position, depth - 1);
    return total;
}

TEST(weather_perft)
{
    static const long counts[] = {5, 25, 125, 625, 3125, 240, 1200, 6000, 17456, 37936, 81200};
    const Puzzle *calm = keep(&weather_new(20)->puzzle);
    for (int depth = 1; depth <= (int)COUNT_OF(counts); depth++)
        ck_assert_int_eq(perft(calm, calm->start, depth), counts[depth - 1]);
}

TEST(yard_perft)
{
    static const long counts[] = {15, 216, 3004, 41328, 565376};
    const Puzzle *yard = puzzle_from("3 4\n0W 1W\n0E 2W\n1E 2E\n0E 1W\nabc\nde\n-\nabc\nde\n-\n");
    for (int depth = 1; depth <= (int)COUNT_OF(counts); depth++)
        ck_assert_int_eq(perft(yard, yard->start, depth), counts[depth - 1]);
}

TEST(every_area_and_every_refusal_match_the_oracle)
{
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        const Weather *weather = any_weather(&random, 30);
        OracleSky sky = ORACLE_EVE;
        Step steps[STEPS_MAX] = {{.position = weather->puzzle.start}};
        bool alive = oracle_rain(weather, &sky, 4);
        for (int pick = 0; alive && sky.day < weather->days;) {
            const Position here = steps[pick].position;
            for (int area = 0; area < AREAS; area++)
                ck_assert_int_eq(sky_dry_days(here, area), sky.dry[area]);
            int legal = 0;
            for (int cloud = 0; cloud < CLOUDS; cloud++)
                legal += oracle_rain(weather, (OracleSky[]){sky}, cloud);
            ck_assert_int_eq(puzzle_legal_steps(&weather->puzzle, here, steps), legal);
            pick = random_below(&random, legal);
            alive = legal > 0;
            ck_assert(!alive || oracle_rain(weather, &sky, sky_cloud(steps[pick].position)));
        }
    }
}

TEST(a_shunt_is_cars_going_one_by_one)
{
    Random random = {2};
    for (int round = 0; round < 300; round++) {
        const Yard *yard = any_yard(&random, YARD_LINES_MAX, YARD_LINKS_MAX, YARD_CARS_MAX);
        Step steps[STEPS_MAX];
        const int count = yard_steps(&yard->puzzle, yard->puzzle.start, steps);
        for (int i = 0; i < count; i++) {
            const Shunt shunt = shunt_unpack(steps[i].move);
            Lettering expected = yard_lettering(yard, yard->puzzle.start);
            oracle_shunt(&expected, shunt.from, shunt.to, shunt.cars);
            const Lettering found = yard_lettering(yard, steps[i].position);
            ck_assert_mem_eq(&found, &expected, sizeof found);
        }
    }
}

TEST(moves_are_read_in_every_form_and_written_in_one)
{
    static const struct {
        const PuzzleKind *kind;
        const char *typed, *written;
    } cases[] = {
        {&yard_kind, "1E-3-0W", "1E-3-0W"}, {&yard_kind, "1e30w", "1E-3-0W"},
        {&yard_kind, "1e0w", "1E-1-0W"},    {&yard_kind, "1e-0W", "1E-1-0W"},
        {&yard_kind, "0w121e", "0W-12-1E"}, {&yard_kind, "0w101e", "0W-10-1E"},
        {&yard_kind, "1e00w", nullptr},     {&yard_kind, "1e130w", nullptr},
        {&yard_kind, "1e3w0", nullptr},     {&yard_kind, "e0w", nullptr},
        {&weather_kind, "n2", "N2"},        {&weather_kind, "W", "W1"},
        {&weather_kind, ".", "."},          {&weather_kind, "N3", nullptr},
        {&weather_kind, "NE", nullptr},     {&weather_kind, "", nullptr},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Move move = 0;
        Error error;
        const bool read = cases[i].kind->parse_move(cases[i].typed, &move, &error);
        const Label name = read ? cases[i].kind->name_move(move) : (Label){""};
        ck_assert_str_eq(name.text, cases[i].written ? cases[i].written : "");
    }
}

TEST(a_refused_move_says_why)
{
    App app;
    app_init(&app, MODE_SCRIPT);
    assert_contains(say(&app, "load first-drops\nmove ."), "day 2's festival in areas 10 and 11");
    assert_contains(say(&app, "move N2"), "would leave the country");
    assert_contains(say(&app, "move N1 . ."),
                    "played 2 moves, then '.' is refused: day 3 is the last");
    assert_contains(say(&app, "load corner-tour\nmove N1 W1 E2 S2 . ."),
                    "the SW corner would go 7 days without rain");
    assert_contains(say(&app, "goto 0\nmove . . . . . ."), "the NW, NE, SW and SE corners would");
    assert_contains(say(&app, "load rained-off\nmove N1"), "already rained on a festival");
    assert_contains(say(&app, "load first-cut\nmove 0w1w"), "no exchange line joins 0W to 1W");
    assert_contains(say(&app, "move 0e41w"), "line 0 has only 3 cars");
    assert_contains(say(&app, "move 1w0e"), "line 1 is empty");
    assert_contains(say(&app, "move 0e9w"), "there is no line 9");
    app_free(&app);
}
