/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The measures of a schedule's difficulty, and the daily and endless schedules that they choose. */
#include "base/memory.h"
#include "base/number.h"
#include "kinds/weather/difficulty.h"
#include "kinds/weather/series.h"
#include "puzzle/format.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

enum { A_MONDAY = 20878 }; /* 2027-03-01 */

/* The chance of a win for the player of Difficulty. Raises `hidden_days` on the way. */
static double try_every_line(const Weather *weather, const Weather *calm, OracleSky sky,
                             int *hidden_days)
{
    double chances = 0;
    int choices = 0;
    for (int cloud = 0; cloud < CLOUDS && sky.day < weather->days; cloud++) {
        OracleSky next = sky;
        if (!oracle_rain(weather, &next, cloud))
            continue;
        const OracleWeather truth = oracle_weather(weather, next);
        if (truth.par >= 0)
            chances += try_every_line(weather, calm, next, hidden_days);
        else
            *hidden_days = max_int(*hidden_days, truth.last_day + 1 - next.day);
        choices += truth.par >= 0 || oracle_weather(calm, next).par >= 0;
    }
    return sky.day == weather->days ? 1 : chances / choices;
}

TEST(difficulty_is_what_trying_every_line_gives)
{
    Random random = {21};
    for (int round = 0; round < 12; round++) {
        Error error;
        const Weather *weather =
            weather_of(keep(weather_series->endless(1 + round % 2, &random, AMPLE, &error)));
        const Weather *calm = weather_of(keep(&weather_new(weather->days)->puzzle));
        OracleSky sky = ORACLE_EVE;
        oracle_rain(weather, &sky, CLOUD_AT_START);
        int hidden_days = 0;
        const double odds = 1 / try_every_line(weather, calm, sky, &hidden_days);
        const Difficulty difficulty = weather_difficulty(weather);
        ck_assert_int_eq(difficulty.hidden_days, hidden_days);
        ck_assert_uint_eq(difficulty.odds, (uint64_t)(odds + 1e-9));
    }
}

static const Weather *daily(int day)
{
    Error error;
    return weather_of(keep(weather_series->daily(day, AMPLE, &error)));
}

TEST(a_week_of_dailies_goes_from_easy_to_hard)
{
    for (int monday = -10; monday < A_MONDAY; monday += 7 * 700) {
        Difficulty week[7];
        for (int i = 0; i < 7; i++) {
            const Weather *weather = daily(monday + i);
            ck_assert_int_gt(oracle_weather(weather, ORACLE_EVE).par, 0);
            week[i] = weather_difficulty(weather);
            ck_assert(i == 0 || week[i].odds * 2 > week[i - 1].odds);
            ck_assert(week[i].hidden_days >= 4 && week[i].hidden_days <= 14);
        }
        ck_assert(week[0].odds >= 8 && week[0].odds <= 24 && week[0].hidden_days <= 6);
        ck_assert(week[6].odds >= 30000 && week[6].hidden_days >= 9);
    }
}

/* Players compare their results by date, so these must never change. */
TEST(a_date_gives_the_same_schedule_for_ever)
{
    static const struct {
        int day;
        uint64_t fingerprint;
    } pins[] = {
        {-1, UINT64_C(16787138718693096579)},
        {A_MONDAY, UINT64_C(17191135919296353805)},
        {A_MONDAY + 1, UINT64_C(12382687647263948740)},
        {A_MONDAY + 2, UINT64_C(3236920379565714219)},
        {A_MONDAY + 3, UINT64_C(1479805422583894604)},
        {A_MONDAY + 4, UINT64_C(15480725663052352171)},
        {A_MONDAY + 5, UINT64_C(13120939701475993804)},
        {A_MONDAY + 6, UINT64_C(11530893791926621499)},
        {47482, UINT64_C(2671175567980386907)},
    };
    for (size_t i = 0; i < COUNT_OF(pins); i++)
        ck_assert_uint_eq(puzzle_fingerprint(&daily(pins[i].day)->puzzle), pins[i].fingerprint);
}

TEST(endless_schedules_get_harder_but_never_hide_a_mistake_for_three_weeks)
{
    Random random = {22};
    uint64_t odds[32] = {};
    for (int level = 1; level <= weather_series->levels; level++) {
        Error error;
        const Weather *weather =
            weather_of(keep(weather_series->endless(level, &random, AMPLE, &error)));
        ck_assert_int_gt(oracle_weather(weather, ORACLE_EVE).par, 0);
        const Difficulty difficulty = weather_difficulty(weather);
        odds[level] = difficulty.odds;
        ck_assert_uint_gt(odds[level], odds[max_int(0, level - 2)]);
        ck_assert_int_lt(difficulty.hidden_days, 21);
    }
}

TEST(composing_a_schedule_can_be_cancelled)
{
    Error error;
    ck_assert_ptr_null(weather_series->daily(A_MONDAY, &(Budget){.cancelled = true}, &error));
}
