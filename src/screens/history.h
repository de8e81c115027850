/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moves so far: as one row, and as a tree. */
#pragma once

#include "app/screen.h"

void history_draw_row(Canvas *canvas, Rect rect, const Frame *frame);
void history_draw_tree(Canvas *canvas, Rect rect, const Frame *frame);
/* The node that is `by` rows from the cursor in the tree's picture, as far as there are rows. */
Node *history_tree_neighbour(const Tree *tree, int by);
/* The tree as text: a row for each run of moves, set in as in the picture. */
void history_write_tree(const Tree *tree, Text *text);
