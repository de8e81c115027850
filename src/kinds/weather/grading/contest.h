/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The contest's promises and the judges' layout, and the words for a report. */
#pragma once

#include "puzzle/grading.h"

extern const struct JudgesLayout weather_judges_layout;

bool weather_inspect(Inspection *inspection, const Puzzle *puzzle);
void weather_describe_shortfall(const Puzzle *puzzle, Position sky, Text *text);
void weather_summarize(const Puzzle *puzzle, Text *text);
