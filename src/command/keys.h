/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keys, clicks and pastes, on their way to becoming commands. */
#pragma once

#include "app/app.h"

/* `key` is a name as the keymap has them. */
void keys_press(App *app, const char *key);
/* `command` is a hotspot's, or a turn of the wheel. */
void keys_click(App *app, const char *command);
/* A line from a prompt. If it is pasted data and no command, it is loaded. */
void keys_submit(App *app, const char *line);
void keys_paste(App *app, const Text *pasted);
/* Whether pasted text is a shared puzzle, or has a whole data set on its first row. */
bool keys_is_puzzle_row(const char *pasted);
/* Whether it is that, or has several rows and does not start with a command. */
bool keys_is_data(const char *pasted);
