/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A rail as a smooth curve, drawn in braille dots, of which a cell has two across and four down. */
#pragma once

#include "kinds/yard/view/layout.h"

/* With `on_top` it first clears a little way to each side, so that other rails part from it with a
 * gap. Otherwise it merges with them. */
void curve_draw(Canvas *canvas, const YardLayout *layout, int link, Style style, bool on_top);
