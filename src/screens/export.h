/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the screen shows, to take away. Neither has the keys, messages or the prompt. */
#pragma once

#include "app/screen.h"

/* The search that is open, or else the board, as an SVG. */
void export_picture(const Frame *frame, Text *text);

/* The current line, from its start to its end, as an asciicast. It is made a few frames at a time,
 * since only the main thread may draw. The game and its cursor must stay as they are meanwhile. */
typedef struct Replay Replay;

Replay *replay_new(const Frame *frame);
void replay_free(Replay *replay);
/* Draws the next few frames, and returns whether any were left. */
bool replay_draw(Replay *replay, const Frame *frame);
/* Adds them to the asciicast. Any thread may. */
void replay_encode(Replay *replay);
/* Once every frame has been encoded. */
void replay_finish(Replay *replay, Text *text);
