/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The card that lies over the board after a win: stars, progress, and what can be shared. */
#pragma once

#include "app/screen.h"

enum {
    WIN_CARD_CODE_MAX = 74, /* the longest code that it has room for */
    WIN_CARD_HEIGHT = 8,
};

bool win_card_is_up(const Frame *frame);
/* Clears `room`, and draws it in the middle. */
void win_card_draw(Canvas *canvas, Rect room, const Frame *frame);
/* The stars come out one by one. Returns when the next does, or INFINITY. */
double win_card_next_change(const Frame *frame);
