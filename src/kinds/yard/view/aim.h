/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Choosing a yard move: by arrows, by typing, and by clicking. */
#pragma once

#include "kinds/yard/view/layout.h"
#include "screens/board.h"

void yard_nudge(Position position, const Step *steps, int count, Nudge nudge, Move *aim);
bool yard_type(Position position, char character, Label *entry, Label *move, Error *error);
/* A click on a car sets the cut there. A click on an end that the cut can go to plays it. */
void yard_place_hotspots(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame);
