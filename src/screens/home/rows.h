/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Drawing a menu, an item to a row. */
#pragma once

#include "canvas/canvas.h"
#include "screens/home/menu.h"

constexpr size_t NO_ROW = SIZE_MAX;

/* Scrolls to keep `selected` in sight. With NO_ROW it starts at the top, and takes no clicks. */
void rows_draw(Canvas *canvas, Rect rect, const Session *session, const Menu *menu,
               size_t selected);
/* "impossible"; or else `lead`, and the par or "?". */
Label rows_par(const Session *session, uint64_t fingerprint, const char *lead);
