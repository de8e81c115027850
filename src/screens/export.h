/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the screen shows, to take away. Neither has the keys, messages or the prompt. */
#pragma once

#include "app/screen.h"

/* The search that is open, or else the board, as an SVG. */
void export_picture(const Frame *frame, Text *text);
/* The current line, from its start to its end, as an asciicast. */
void export_replay(const Frame *frame, Text *text);
