/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A whole frame. It is a function of the session, the scene and the time. */
#pragma once

#include "screens/board.h"

enum { SCREEN_WIDTH_MIN = 80, SCREEN_HEIGHT_MIN = 23 };

/* The canvas must be blank. */
void screen_draw(Canvas *canvas, const Frame *frame);
/* The board as plain 7-bit text, with no keys or messages. */
void screen_write_board(const Frame *frame, Text *text);
