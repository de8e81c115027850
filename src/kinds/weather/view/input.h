/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The weather's keys and commands, each passed on to the mode that it belongs to. */
#pragma once

#include "puzzle/view.h"

extern const ViewCommand weather_commands[];

void weather_add_hints(const ViewFrame *frame, Hints *hints);
Move weather_default_aim(const ViewFrame *frame);
Response weather_act(ViewCall *call, Action action, Error *error);
bool weather_type(ViewCall *call, char character, Error *error);
void weather_arrive(ViewCall *call);
