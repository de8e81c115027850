/* The weather's map: sixteen areas and the cloud, at any size. */
#pragma once

#include "canvas/canvas.h"
#include "kinds/weather/rules.h"

/* An area is `cell` large, with the border above it and to its left. */
typedef struct {
    Point origin, cell;
} Country;

/* The largest that fits, at the top left of `rect`. */
Country country_fit(Rect rect);
Rect country_rect(Country country);
/* The crossing of borders under the middle of a cloud. */
Point country_crossing(Country country, Cloud cloud);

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
} Outlook;

/* The cloud at rest, with tomorrow's festivals. */
Outlook country_outlook(const Weather *weather, Position sky);
void country_draw(Canvas *canvas, Country country, const Outlook *outlook);
