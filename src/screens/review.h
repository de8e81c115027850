/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The review: the board before each move that cost something, with that move aimed. */
#pragma once

#include "app/app.h"
#include "game/review.h"

extern const Screen review_screen;

/* Takes over a review of the line up to the cursor, which has found at least one mistake. */
void review_open(App *app, Review *review);
