/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first row of every screen. */
#pragma once

#include "app/screen.h"

void title_draw(Canvas *canvas, const char *section, const char *name, const char *status);
/* Names the open game. With no `status`, it shows the player's progress and par. */
void title_draw_game(Canvas *canvas, const Frame *frame, const char *status);
