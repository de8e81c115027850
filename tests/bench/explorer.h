/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Timing the full screen. One program runs at a time, and a launch ends the one before. */
#pragma once

#include "support/terminal.h"

extern Terminal explorer;

/* Each returns seconds. Until the first frame, once or as a median; `puzzle` may be nullptr. */
double explorer_launch(const char *puzzle, int width, int height);
double explorer_time_start(const char *puzzle);
/* Until a frame shows the text. */
double explorer_time_keys(const char *keys, const char *text);

void explorer_print_row(const char *title, double seconds);
