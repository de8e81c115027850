/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words beneath the picture: the selected move, and the rules, evaluation or explanation. */
#pragma once

#include "kinds/yard/rules.h"
#include "puzzle/view.h"

/* The rows to keep for it, on a board of this height. */
int yard_panel_rows(const ViewFrame *frame, int board_height);
/* `selection` has no cars if no move is selected. */
void yard_draw_panel(Canvas *canvas, Rect rect, const ViewFrame *frame, Shunt selection);
