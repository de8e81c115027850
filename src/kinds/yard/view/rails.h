/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Drawing rails. As on a signal box's panel, a small gap shows which way points do not lead. */
#pragma once

#include "kinds/yard/view/layout.h"

/* The points are set for the link `set`, which is drawn heavy, unless it is -1. The links in
 * `marked` are drawn in the colour of a warning. */
void rails_draw(Canvas *canvas, const YardLayout *layout, int set, uint64_t marked);
