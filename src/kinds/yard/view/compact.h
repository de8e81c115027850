/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A yard with no rails, for a space that is too small for its picture. */
#pragma once

#include "kinds/yard/view/scene.h"

/* A row for each line, with its goal beside or beneath it if that fits. Returns the rows taken. */
int yard_draw_compact(Canvas *canvas, Rect rect, const YardScene *scene);
