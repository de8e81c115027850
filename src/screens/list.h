/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The puzzle list: the open file's data sets, and then the collection. */
#pragma once

#include "screens/board.h"

size_t list_count(const Session *session);
PuzzleEntry *list_entry(const Session *session, size_t row);
/* The list that a row belongs to, and its place there. */
PuzzleList *list_locate(Session *session, size_t row, size_t *index);
/* The row of the open puzzle. */
size_t list_current_row(const Session *session);
/* The row under the next heading, or the one before. */
size_t list_group_row(const Session *session, size_t row, bool forward);
/* A number, "impossible" or "?". */
Label list_par(const PuzzleEntry *entry);

void list_draw(Canvas *canvas, Rect rect, const Frame *frame);
