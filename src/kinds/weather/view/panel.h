/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words beside the map: the moves, the deadlines, and what a cursor is on. */
#pragma once

#include "kinds/weather/view/course.h"

enum { PANEL_WIDTH = 41 };

void weather_draw_panel(Canvas *canvas, Rect rect, const ViewFrame *frame, const Course *course);
