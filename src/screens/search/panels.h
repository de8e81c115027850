/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What stands beside the tree: the frontier, and the selected state. */
#pragma once

#include "puzzle/solver.h"
#include "screens/search/snapshot.h"

/* As what it is: a stack, a queue, or a heap with g, h and f. */
void frontier_draw(Canvas *canvas, Rect rect, const Snapshot *snapshot);
/* The same on one row. */
void frontier_draw_row(Canvas *canvas, Rect rect, const Snapshot *snapshot);
/* Its board, which may take `board_rows`, its way back and its distances. Returns the rows taken.
 */
int selected_draw(Canvas *canvas, Rect rect, int board_rows, const Snapshot *snapshot,
                  Verdict truth);
