/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The prompt on the last row. Readline runs in callback mode as a line-editing state machine: it is
 * fed whole keys, and never touches the terminal. The footer draws its line. */
#pragma once

#include "app/app.h"
#include "tui/input.h"

void prompt_open(App *app);
bool prompt_is_open(void);
/* Takes a key or a paste. On Enter, closes and runs the line. */
void prompt_take(const Event *event);
/* Closes it, if it is open, and drops the line. */
void prompt_cancel(void);
