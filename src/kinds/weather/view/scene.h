/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the board's map shows: today and the moves from it, or the day that a cursor is on. */
#pragma once

#include "kinds/weather/view/course.h"
#include "kinds/weather/view/map.h"

void weather_draw_scene(Canvas *canvas, WeatherMap map, const ViewFrame *frame,
                        const Course *course);
