/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A line's goal, drawn as a row of small cars. */
#pragma once

#include "kinds/yard/view/scene.h"

/* Each car is `stand.pitch` from the one before. Those that need not move again have a tick. */
void goal_draw(Canvas *canvas, const YardScene *scene, int line, Stand stand, int y);
