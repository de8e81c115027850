/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board: the kind's view of the open game, and the moves so far. */
#pragma once

#include "app/app.h"

extern const Screen board_screen;

/* The title bar, the kind's view and the history. `status` is as for title_draw_game. */
void board_draw_game(Canvas *canvas, Rect body, const Frame *frame, const char *status);
/* For a screen's `status`: whether the game is won or lost. */
void board_fill_status(const void *state, const Frame *frame, StatusLine *status);
/* PLAY, FASTER, SLOWER, FIRST and LAST, which mean the same wherever the game is shown. */
Response board_play_back(App *app, Action action, Error *error);
/* The board at rest, as plain 7-bit text with no keys or messages. */
void board_write(const Frame *frame, Text *text);
