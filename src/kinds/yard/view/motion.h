/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A move under way. Cars keep their order along the rail, which is how one sees that a rail that
 * doubles back reverses them. */
#pragma once

#include "kinds/yard/view/scene.h"

/* The cars of the move's two lines, and the locomotive if there is one. */
void motion_draw(Canvas *canvas, const YardScene *scene);
