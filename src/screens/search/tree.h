/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A search's tree, with numbered states. The goal's tree grows from the right. */
#pragma once

#include "screens/search/snapshot.h"

typedef enum {
    TREE_WHOLE,    /* as many depths as fit */
    TREE_CLOSE_UP, /* fewer, to leave room for what became of each move */
} TreeExtent;

void search_tree_draw(Canvas *canvas, Rect rect, const Snapshot *snapshot, TreeExtent extent);
/* Whether every state would be in sight. */
bool search_tree_fits(Rect rect, const Snapshot *snapshot);
