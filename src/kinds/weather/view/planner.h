/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The planner: the cloud's course, on the grid of days and places. */
#pragma once

#include "kinds/weather/view/course.h"

typedef enum {
    SIGN_MARK,   /* of the pencil */
    SIGN_BROKEN, /* one that breaks a rule */
    SIGN_MISSED, /* a deadline that cannot be met */
} Sign;

/* A week fits the forecast, which is easier to read at first. */
bool planner_is_wanted(const ViewFrame *frame);
/* It takes GRID_ROWS rows. */
void planner_draw(Canvas *canvas, Rect rect, const ViewFrame *frame, const Course *course);
const char *planner_played_glyph(const Canvas *canvas);
/* It is three columns wide. */
void planner_draw_sign(Canvas *canvas, Point at, Sign sign);
/* What a click on a place of a later day does. */
Label planner_click(const Course *course, int day, Cloud cloud);
