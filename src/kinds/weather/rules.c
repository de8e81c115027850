/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/weather/rules.h"

#include "base/number.h"

/* A position, from its lowest bit: the corners' dry days, the cloud, the day, and the cloud's last
 * few places, latest first. That trail gives every area's dry days, for the screen. */
enum {
    CORNER_BITS = 3,
    CORNER_MASK = 7,
    CLOUD_SHIFT = CORNERS * CORNER_BITS,
    CLOUD_BITS = 4,
    CLOUD_MASK = 15,
    DAY_SHIFT = 16,
    DAY_MASK = 0xFFFF,
    TRAIL_SHIFT = 32,
    WIND_SPAN = 2 * CLOUD_SIDE - 1,
};

const int corner_areas[CORNERS] = {0, 3, 12, 15};

int cloud_corner(Cloud cloud)
{
    for (int corner = 0; corner < CORNERS; corner++)
        if (corner_cloud(corner) == cloud)
            return corner;
    return -1;
}

Cloud corner_cloud(int corner)
{
    return (corner / 2 * CLOUD_SIDE + corner % 2) * (CLOUD_SIDE - 1);
}

Move wind_pack(Wind wind)
{
    return (Move)((wind.south + WIND_SPAN / 2) * WIND_SPAN + wind.east + WIND_SPAN / 2);
}

Wind wind_unpack(Move move)
{
    return (Wind){move / WIND_SPAN - WIND_SPAN / 2, move % WIND_SPAN - WIND_SPAN / 2};
}

bool wind_is_diagonal(Wind wind)
{
    return wind.south && wind.east;
}

Wind wind_between(Cloud from, Cloud to)
{
    return (Wind){to / CLOUD_SIDE - from / CLOUD_SIDE, to % CLOUD_SIDE - from % CLOUD_SIDE};
}

Cloud cloud_blown(Cloud cloud, Wind wind)
{
    const int row = cloud / CLOUD_SIDE + wind.south;
    const int column = cloud % CLOUD_SIDE + wind.east;
    const bool inside = row >= 0 && row < CLOUD_SIDE && column >= 0 && column < CLOUD_SIDE;
    return inside ? row * CLOUD_SIDE + column : -1;
}

/* The five places that the cloud can be in tomorrow: where it is, then the others in order. */
static void cloud_choices(Cloud cloud, Cloud choices[CLOUD_CHOICES])
{
    *choices++ = cloud;
    for (Cloud to = 0; to < CLOUDS; to++)
        if (to != cloud && !wind_is_diagonal(wind_between(cloud, to)))
            *choices++ = to;
}

int sky_day(Position sky)
{
    return (int)(sky >> DAY_SHIFT & DAY_MASK);
}

Cloud sky_cloud(Position sky)
{
    return (Cloud)(sky >> CLOUD_SHIFT & CLOUD_MASK);
}

uint16_t sky_pattern(Position sky)
{
    return (uint16_t)sky;
}

int sky_corner_dry_days(Position sky, int corner)
{
    return (int)(sky >> corner * CORNER_BITS & CORNER_MASK);
}

int sky_deadline(Position sky, int corner)
{
    return sky_day(sky) + DRY_DAYS_MAX + 1 - sky_corner_dry_days(sky, corner);
}

unsigned sky_corners_due(Position sky, int day)
{
    unsigned corners = 0;
    for (int corner = 0; corner < CORNERS; corner++)
        corners |= (unsigned)(sky_deadline(sky, corner) <= day) << corner;
    return corners;
}

int sky_dry_days(Position sky, int area)
{
    int days = 0;
    while (
        days < sky_day(sky) && days <= DRY_DAYS_MAX &&
        !has_bit(cloud_cover((Cloud)(sky >> (TRAIL_SHIFT + days * CLOUD_BITS) & CLOUD_MASK)), area))
        days++;
    return days;
}

static Position sky_first(void)
{
    return sky_after(0, CLOUD_AT_START);
}

Position sky_after(Position sky, Cloud cloud)
{
    const Position trail = sky >> TRAIL_SHIFT << CLOUD_BITS | (Position)cloud;
    Position next = trail << TRAIL_SHIFT | (Position)(sky_day(sky) + 1) << DAY_SHIFT |
                    (Position)cloud << CLOUD_SHIFT;
    for (int corner = 0; corner < CORNERS; corner++)
        if (!has_bit(cloud_cover(cloud), corner_areas[corner]))
            next |= (Position)(sky_corner_dry_days(sky, corner) + 1) << corner * CORNER_BITS;
    return next;
}

Weather *weather_new(int days)
{
    Weather *weather =
        puzzle_new(&weather_kind, sizeof *weather + (size_t)(days + 1) * sizeof(Areas));
    weather->days = days;
    weather->puzzle.start = sky_first();
    return weather;
}

static const char *violation_in(const Weather *weather, Position sky)
{
    if (weather_spoiled(weather, sky_day(sky), sky_cloud(sky)))
        return "rains on a festival";
    for (int corner = 0; corner < CORNERS; corner++)
        if (sky_corner_dry_days(sky, corner) > DRY_DAYS_MAX)
            return "a seventh dry day";
    return nullptr;
}

Weather *weather_copy(const Weather *weather, int days)
{
    Weather *copy = weather_new(days);
    for (int day = 1; day <= days; day++)
        copy->festivals[day] = weather->festivals[day];
    return copy;
}

int weather_steps(const Puzzle *puzzle, Position sky, Step steps[STEPS_MAX])
{
    const Weather *weather = weather_of(puzzle);
    /* Day 1 is not chosen, so it is the one position that can itself break a rule. */
    if (sky_day(sky) == weather->days || violation_in(weather, sky))
        return 0;
    Cloud choices[CLOUD_CHOICES];
    cloud_choices(sky_cloud(sky), choices);
    for (int i = 0; i < CLOUD_CHOICES; i++) {
        const Position next = sky_after(sky, choices[i]);
        steps[i] = (Step){.position = next,
                          .violation = violation_in(weather, next),
                          .move = wind_pack(wind_between(sky_cloud(sky), choices[i])),
                          .cost = choices[i] != sky_cloud(sky)};
    }
    return CLOUD_CHOICES;
}

bool weather_is_goal(const Puzzle *puzzle, Position sky)
{
    return sky_day(sky) == weather_of(puzzle)->days && !violation_in(weather_of(puzzle), sky);
}
