/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Choosing a move with the mouse. A press on a car picks it up, with all between it and the end
 * that it leaves by. They go to the line that they are dropped on, or that is clicked next. */
#pragma once

#include "kinds/yard/view/input.h"
#include "kinds/yard/view/scene.h"

void yard_place_hotspots(Canvas *canvas, const ViewFrame *frame, const YardScene *scene);
/* The command "pick MOVE". */
bool yard_pick(ViewCall *call, Arguments arguments, Error *error);
