/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether an input keeps the promises that the contest makes to a solver. */
#pragma once

#include "grader/input.h"

/* Adds a line for each broken promise, and counts the data sets. Fails where the input stops
 * making sense; what was found before that has been added. */
bool promises_check(const Input *input, Text *broken, size_t *data_sets, Error *error);
