/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the stars of a win look, wherever they are shown. */
#pragma once

#include "canvas/canvas.h"

enum { COLOR_STAR = MAKE_COLOR(172, BASIC_YELLOW) };

#define STAR_STYLE BOLD(COLOR_STAR)
