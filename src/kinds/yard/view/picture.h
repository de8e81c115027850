/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The yard's picture: lines, rails, goals and rolling stock. */
#pragma once

#include "kinds/yard/view/scene.h"

void yard_draw_picture(Canvas *canvas, const YardScene *scene);
