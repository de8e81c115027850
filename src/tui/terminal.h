/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The terminal's modes and abilities. */
#pragma once

#include "canvas/canvas.h"
#include "store/settings.h"

/* Fails unless there is a capable terminal. With `piped`, standard input need not be it yet. */
bool terminal_check(bool piped, Error *error);
bool terminal_start(Error *error);
void terminal_stop(void);

/* False while the program is in the background. */
bool terminal_is_ours(void);
/* Puts the terminal back as the shell had it. */
void terminal_release(void);
void terminal_take(void);
/* Releases it with neither ncurses nor memory, so any thread may call this on the way out. */
void terminal_abandon(void);
/* Takes up the terminal's present size, and paints everything afresh next time. */
void terminal_refit(void);

/* At the start the terminal is asked how far a line-drawing character moves its cursor. This is
 * the time until which the answer is worth waiting for; it is past once the answer has come. */
double terminal_answer_due(void);
void terminal_take_cursor(Point cursor);

/* A blank canvas of the terminal's size, to be shown as the settings and the terminal allow. */
void terminal_prepare(Canvas *canvas, const Settings *settings);
/* Asks the terminal to put text on the clipboard. It does not say whether it has. */
void terminal_copy(const char *text);
