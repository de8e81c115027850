/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the terminal, and decides what only timing can tell: the Esc key, and an unmarked paste. */
#pragma once

#include "tui/event.h"

/* False once no whole event is waiting. Bytes are read ahead, so call it until then. */
bool input_next(Event *event);
/* Reads ahead for the answer to a question of ours, which must not be left for another program. */
void input_await_answer(void);
/* Forgets what has been read ahead. */
void input_stop(void);
