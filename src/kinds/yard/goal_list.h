/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The positions that meet a goal: many, if it leaves spare cars free to stand anywhere. */
#pragma once

#include "kinds/yard/rules.h"

/* Lists the positions that win, and returns their number, or -1 if there are more than `most`. */
int yard_goals(const Yard *yard, Position *goals, int most);
/* The same however many there are, for the caller to free. */
Position *yard_all_goals(const Yard *yard, size_t *count);
