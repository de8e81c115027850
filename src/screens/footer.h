/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The last two rows of every screen: a message, and then the keys that matter or the prompt. */
#pragma once

#include "app/screen.h"

/* How long work goes on before it is worth a progress line. */
constexpr double FOOTER_PATIENCE_SECONDS = 0.15;

/* Draw it last: a long message, or completions, cover the rows above. */
void footer_draw(Canvas *canvas, const Frame *frame);
