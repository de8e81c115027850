/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The terminal as a place to show canvases. ncurses alone writes to it. */
#pragma once

#include "canvas/canvas.h"
#include "store/settings.h"

/* Fails unless there is a capable terminal. With `piped`, standard input need not be it yet. */
bool terminal_check(bool piped, Error *error);
bool terminal_start(Error *error);
void terminal_stop(void);
/* Puts the terminal back as the shell had it, or takes it again. */
void terminal_lend(bool lent);
/* Takes up the terminal's present size, and paints everything afresh next time. */
void terminal_refit(void);

/* A blank canvas of the terminal's size, to be shown as the settings and the terminal allow. */
void terminal_prepare(Canvas *canvas, const Settings *settings);
/* Writes nothing if it is the same as the last. */
void terminal_show(const Canvas *canvas);
