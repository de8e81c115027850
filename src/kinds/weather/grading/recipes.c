/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/grading/recipes.h"

#include "base/memory.h"
#include "kinds/weather/random_schedule.h"

static const Areas everywhere = UINT16_MAX;

static Weather *add_new(TestFile *file, int days)
{
    Weather *weather = weather_new(days);
    test_file_add(file, &weather->puzzle);
    return weather;
}

/* Festivals wherever a random plan does not rain, so that it is the only one. */
static Weather *add_only_plan(TestFile *file, int days, Random *random)
{
    Weather *weather = weather_random(days, 100, random, nullptr);
    test_file_add(file, &weather->puzzle);
    return weather;
}

static void force(Weather *weather, int day, Cloud cloud)
{
    weather->festivals[day] = (Areas)~cloud_cover(cloud);
}

static void shut(Weather *weather, int area, int first, int last)
{
    for (int day = first; day <= last; day++)
        weather->festivals[day] |= (Areas)(1U << area);
}

/* The cloud gets to any place by day 3. */
static void each_area(TestFile *file, Random *)
{
    for (Cloud cloud = 0; cloud < CLOUDS; cloud++) {
        force(add_new(file, 3), 3, cloud);
        for (int area = 0; area < AREAS; area++)
            if (cloud_cover(cloud) >> area & 1) {
                Weather *weather = add_new(file, 3);
                force(weather, 3, cloud);
                shut(weather, area, 3, 3);
            }
    }
}

static void few_days(TestFile *file, Random *random)
{
    for (int days = 1; days <= DRY_DAYS_MAX + 2; days++) {
        add_new(file, days);
        add_only_plan(file, days, random);
    }
}

static void first_day(TestFile *file, Random *)
{
    for (int days = 1; days <= 9; days += 8)
        for (int area = 0; area < AREAS; area++)
            shut(add_new(file, days), area, 1, 1);
}

/* Plans that fail only on the last day, and plans that win but could not go on. */
static void last_day(TestFile *file, Random *random)
{
    for (int days = 2; days <= 2 * DRY_DAYS_MAX; days++) {
        add_only_plan(file, days, random)->festivals[days] = everywhere;
        Weather *still = add_new(file, days);
        for (int day = days; day > days - DRY_DAYS_MAX && day >= 1; day--)
            force(still, day, CLOUD_AT_START);
        for (int corner = 0; corner < CORNERS && days > DRY_DAYS_MAX; corner++)
            shut(add_new(file, days), corner_areas[corner], days - DRY_DAYS_MAX + 1, days);
    }
}

static void each_wind(TestFile *file, Random *)
{
    for (Cloud from = 0; from < CLOUDS; from++)
        for (Cloud to = 0; to < CLOUDS; to++) {
            Weather *weather = add_new(file, 4);
            force(weather, 3, from);
            force(weather, 4, to);
        }
}

/* Each area goes without rain for as long as it may, and for a day more. */
static void dry_days(TestFile *file, Random *)
{
    for (int area = 0; area < AREAS; area++)
        for (int length = DRY_DAYS_MAX; length <= DRY_DAYS_MAX + 1; length++) {
            shut(add_new(file, length + 1), area, 1, length);
            shut(add_new(file, 8 + length), area, 9, 8 + length);
            shut(add_new(file, 20), area, 8, 7 + length);
        }
}

/* What is left of one data set changes the answer of the next. */
static void leaked_state(TestFile *file, Random *random)
{
    static const int lengths[] = {30, 12, 7, 3, 12};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        const int days = lengths[i];
        test_file_add(file, puzzle_copy(&add_only_plan(file, days, random)->puzzle));
        add_new(file, days)->festivals[days] = everywhere;
        add_new(file, days - 1);
        add_new(file, days);
        add_new(file, days)->festivals[2] = everywhere;
        add_only_plan(file, days, random);
    }
}

static void full_year(TestFile *file, Random *random)
{
    const int days = WEATHER_CONTEST_DAYS;
    add_new(file, days);
    add_only_plan(file, days, random)->festivals[days] = everywhere;
    add_only_plan(file, days, random);
    test_file_add(file, &weather_random(days, 30, random, nullptr)->puzzle);
}

/* Every plan lasts until the end and fails there, so a search must not try them one by one. */
static void visited_set(TestFile *file, Random *random)
{
    const int days = WEATHER_CONTEST_DAYS;
    add_new(file, 60)->festivals[60] = everywhere;
    shut(add_new(file, days), corner_areas[random_below(random, CORNERS)], days - DRY_DAYS_MAX,
         days);
    Weather *diagonal = add_new(file, days);
    force(diagonal, days - 1, 0);
    force(diagonal, days, CLOUDS - 1);
}

const TestRecipe weather_recipes[] = {
    {"each-area", each_area},       {"few-days", few_days},
    {"first-day", first_day},       {"last-day", last_day},
    {"each-wind", each_wind},       {"dry-days", dry_days},
    {"leaked-state", leaked_state}, {"full-year", full_year},
    {"visited-set", visited_set},   {},
};
