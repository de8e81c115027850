/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Between positions and the letters that people know the cars by. */
#pragma once

#include "kinds/yard/rules.h"

/* Each line's cars as letters, west to east. A goal's may have a `*` among them. */
typedef struct {
    char line[YARD_LINES_MAX][YARD_CARS_MAX + 2];
} Lettering;

Lettering yard_lettering(const Yard *yard, Position position);
Lettering yard_goal_lettering(const Yard *yard);
/* Sets the start and the goal. The goal must have the same cars, or some of them and a `*`. */
void yard_park(Yard *yard, const Lettering *start, const Lettering *goal);
