/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board: the kind's view of the open game, and the moves so far. */
#pragma once

#include "app/app.h"

extern const Screen board_screen;

/* PLAY, FASTER, SLOWER, FIRST and LAST, which mean the same wherever the game is shown. */
Response board_play_back(App *app, Action action, Error *error);
/* The board at rest, as plain 7-bit text with no keys or messages. */
void board_write(const Frame *frame, Text *text);
