/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a win is worth. */
#pragma once

#include "base/text.h"

enum { STARS_MAX = 3, PAR_UNKNOWN = -1 };

/* Three for par, two for a near miss, and one for any other win and for one with help. */
int score_stars(int score, int par, bool aided);
/* Such as "★★☆". */
Label score_draw_stars(int stars);
