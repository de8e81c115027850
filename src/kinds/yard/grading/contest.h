/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The contest's promises, and the words for a report. */
#pragma once

#include "puzzle/grading.h"

bool yard_inspect(Inspection *inspection, const Puzzle *puzzle);
void yard_describe_shortfall(const Puzzle *puzzle, Position position, Text *text);
