/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The days ahead, as small maps; and where in the schedule the game is. */
#pragma once

#include "kinds/weather/view/course.h"

enum { FORECAST_ROWS = 5 };

/* Takes as many rows of maps as fit. */
void forecast_draw(Canvas *canvas, Rect rect, const ViewFrame *frame, const Course *course);
void forecast_draw_timeline(Canvas *canvas, Rect rect, const ViewFrame *frame);
