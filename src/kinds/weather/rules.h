/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules of Weather Forecast. Areas count from 0 here, and from 1 wherever people see them.
 * Days count from 1. */
#pragma once

#include "puzzle/puzzle.h"

enum {
    COUNTRY_SIDE = 4,
    AREAS = COUNTRY_SIDE * COUNTRY_SIDE,
    CLOUD_SIDE = COUNTRY_SIDE - 1, /* the places for the cloud along one side */
    CLOUDS = CLOUD_SIDE * CLOUD_SIDE,
    CLOUD_AT_START = 4,
    CLOUD_CHOICES = 5,
    CORNERS = 4,
    DRY_DAYS_MAX = 6,

    WEATHER_DAYS_MAX = 36500,
    WEATHER_CONTEST_DAYS = 365,
};

/* A bit for each area. */
typedef uint16_t Areas;

/* Where the cloud is: 0 to 8, row by row. */
typedef int Cloud;

typedef struct {
    Puzzle puzzle;
    int days;
    Areas festivals[]; /* by day; the first is unused */
} Weather;

/* A move, unpacked. At most one of the two is not zero. */
typedef struct {
    int south, east;
} Wind;

/* The bits of a position that decide its future: the day, the cloud and the corners' dry days.
 * Rain on a corner wets its three neighbours too, so no other area can dry out before one. */
constexpr uint64_t WEATHER_IDENTITY = 0xFFFFFFFF;

extern const PuzzleKind weather_kind;
extern const int corner_areas[CORNERS];

static inline const Weather *weather_of(const Puzzle *puzzle)
{
    return (const Weather *)puzzle;
}

static inline Areas cloud_cover(Cloud cloud)
{
    return (Areas)(0x33U << (cloud / CLOUD_SIDE * COUNTRY_SIDE + cloud % CLOUD_SIDE));
}

/* The festivals of `day` that a cloud would rain on. */
static inline Areas weather_spoiled(const Weather *weather, int day, Cloud cloud)
{
    return weather->festivals[day] & cloud_cover(cloud);
}

/* The corner that a cloud rains on, or -1; and the one cloud that rains on a corner. */
int cloud_corner(Cloud cloud);
Cloud corner_cloud(int corner);

Move wind_pack(Wind wind);
Wind wind_unpack(Move move);
bool wind_is_diagonal(Wind wind);
Wind wind_between(Cloud from, Cloud to);
/* Where the wind takes the cloud; -1 if out of the country. */
Cloud cloud_blown(Cloud cloud, Wind wind);

int sky_day(Position sky);
Cloud sky_cloud(Position sky);
/* The cloud and the corners' dry days, with no date. */
uint16_t sky_pattern(Position sky);
int sky_corner_dry_days(Position sky, int corner);
/* The last day on which a corner can have its next rain. */
int sky_deadline(Position sky, int corner);
/* A bit for each corner whose deadline is `day` or sooner. */
unsigned sky_corners_due(Position sky, int day);
int sky_dry_days(Position sky, int area);
/* The next day, with no check of any rule. */
Position sky_after(Position sky, Cloud cloud);

/* A schedule with no festivals. */
Weather *weather_new(int days);
/* The festivals of the first `days` days alone. It has no title. */
Weather *weather_copy(const Weather *weather, int days);
int weather_steps(const Puzzle *puzzle, Position sky, Step steps[STEPS_MAX]);
bool weather_is_goal(const Puzzle *puzzle, Position sky);
