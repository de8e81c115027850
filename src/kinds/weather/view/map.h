/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The weather's map: sixteen areas and the cloud, at any size. */
#pragma once

#include "canvas/canvas.h"
#include "kinds/weather/rules.h"

enum {
    COLOR_FESTIVAL = MAKE_COLOR(169, BASIC_MAGENTA),
    COLOR_BUNTING = MAKE_COLOR(126, BASIC_MAGENTA),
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
Rect weather_map_rect(WeatherMap map);
/* The crossing of borders under the middle of a cloud. */
Point weather_map_crossing(WeatherMap map, Cloud cloud);

/* What the map shows. */
typedef struct {
    Position sky;
    Areas festivals;
    Areas marked; /* that an explanation points at */
    Cloud from, to;
    double share; /* of the way from one to the other */
    int rain;     /* counts up while the rain falls */
    Cloud aim;    /* or -1 */
    Color aim_color;
} MapState;

/* The cloud at rest, with tomorrow's festivals. */
MapState weather_map_state(const Weather *weather, Position sky);
void weather_map_draw(Canvas *canvas, WeatherMap map, const MapState *state);
