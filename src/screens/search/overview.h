/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The whole of a search at once, however large it is. */
#pragma once

#include "screens/search/snapshot.h"

enum { GRID_ROWS = 10 }; /* that a kind's grid needs */

/* The tree from afar: a bar for each depth, taller where it has more states. A tree of `scale`
 * states fills the picture. Below it are the way back, the depths and, where they fit, their
 * counts. */
void density_draw(Canvas *canvas, Rect rect, const Snapshot *snapshot, uint32_t scale);
/* The states on the kind's own grid, which it must have. */
void grid_draw(Canvas *canvas, Rect rect, const Snapshot *snapshot);
