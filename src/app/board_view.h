/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The open game as its kind's view sees it, and the view's requests in return. */
#pragma once

#include "app/app.h"

/* It must not be moved while it is open. */
typedef struct {
    ViewKeys keys;
    Frame frame;
    ViewFrame view;
    Turn *line;
} BoardFrame;

void board_frame_open(BoardFrame *board, const Frame *frame);
void board_frame_close(BoardFrame *board);

typedef struct {
    BoardFrame board;
    ViewCall call;
} BoardCall;

/* Pass what the first returns to a hook. The second then does what the hook asked for. */
ViewCall *board_call_begin(BoardCall *own, const App *app);
void board_call_end(BoardCall *own, App *app);

/* Selects a move, for Enter to play. */
void board_aim(BoardState *board, Move move);
/* The current line, in a new array. */
Turn *board_line(const Tree *tree);
