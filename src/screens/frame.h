/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A whole frame: the screen in sight, and the footer. */
#pragma once

#include "app/screen.h"

/* The canvas must be blank. */
void screen_draw(Canvas *canvas, const Frame *frame);
