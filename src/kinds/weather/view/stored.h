/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A position as a search stores it: the day, the cloud and the four corners' dry days. */
#pragma once

#include "canvas/canvas.h"
#include "kinds/weather/rules.h"

/* Returns the rows that it took. */
int weather_draw_stored(Canvas *canvas, Rect rect, const Puzzle *puzzle, Position sky);
