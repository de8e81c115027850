/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The weather's map: sixteen areas and the cloud, at any size. */
#pragma once

#include "canvas/canvas.h"
#include "kinds/weather/rules.h"

enum {
    COLOR_FESTIVAL = MAKE_COLOR(169, BASIC_MAGENTA),
    COLOR_BUNTING = MAKE_COLOR(126, BASIC_MAGENTA),
    COLOR_PENCIL = COLOR_GOOD,
    COLOR_CLOUD = MAKE_COLOR(231, BASIC_WHITE),
    COLOR_CLOUD_SHADE = MAKE_COLOR(153, BASIC_WHITE),
    COLOR_RAIN = MAKE_COLOR(117, BASIC_CYAN),
    COLOR_WET = MAKE_COLOR(25, BASIC_BLUE),
};

/* An area is `cell` large, with the border above it and to its left. */
typedef struct {
    Point origin, cell;
} WeatherMap;

/* The largest that fits, at the top left of `rect`. */
WeatherMap weather_map_fit(Rect rect);
/* The smallest has no room for anything but the cloud, the festivals and the deadlines. */
bool weather_map_is_smallest(WeatherMap map);
Rect weather_map_rect(WeatherMap map);
/* Inside its borders. */
Rect weather_map_area(WeatherMap map, int area);
/* The crossing of borders under the middle of a cloud. */
Point weather_map_crossing(WeatherMap map, Cloud cloud);

/* What the map shows. */
typedef struct {
    bool has_sky; /* without it there is no cloud, and nothing is known of rain */
    Position sky;
    Areas festivals, cancelled;
    Areas urgent;   /* the corners that must have rain tomorrow */
    Areas numbered; /* that something speaks of */
    Areas marked;   /* of those, that it points at */
    Cloud from, to;
    double share; /* of the way from one to the other */
    int rain;     /* counts up while the rain falls */
    Cloud aim;    /* or -1 */
    Color aim_color;
} MapState;

/* Tomorrow; but today if that was rained off, since there is then no tomorrow. */
int weather_map_festival_day(const Weather *weather, Position sky);
/* The cloud at rest, with that day's festivals. */
MapState weather_map_state(const Weather *weather, Position sky);
/* A day's festivals alone. */
MapState weather_map_of_day(const Weather *weather, int day);
void weather_map_draw(Canvas *canvas, WeatherMap map, const MapState *state);
