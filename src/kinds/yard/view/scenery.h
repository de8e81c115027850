/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A signal box, a water tower and trees, where the track leaves wide spaces. */
#pragma once

#include "kinds/yard/view/layout.h"

/* It depends on the layout alone, so it stands still during a game. */
void scenery_draw(Canvas *canvas, Rect space, const YardLayout *layout);
