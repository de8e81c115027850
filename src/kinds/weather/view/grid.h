/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A column for each day and a row for each place of the cloud, crossed where a festival forbids it.
 * The planner and the picture of a search both draw on it. */
#pragma once

#include "canvas/canvas.h"
#include "kinds/weather/rules.h"

enum {
    GRID_ROWS = 1 + CLOUDS,
    GRID_LABEL_WIDTH = 4,
    GRID_SPARSE_DAYS = 5, /* between the days that are numbered, where not all numbers fit */
};

/* As View.draw_grid. */
Rect weather_draw_grid(Canvas *canvas, Rect rect, const Puzzle *puzzle, int first_day, int pitch);
