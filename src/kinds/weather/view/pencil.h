/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making pencil marks, and playing them. */
#pragma once

#include "puzzle/view.h"

/* Hooks of the view, while the pencil is in hand. */
Response pencil_act(ViewCall *call, Action action, Error *error);
bool pencil_type(ViewCall *call, char character, Error *error);
Response pencil_take_key(ViewCall *call, const char *key, Error *error);
void pencil_add_hints(const ViewFrame *frame, Hints *hints);

/* Hooks of the view, at any time. */
bool pencil_undo(ViewCall *call);
bool pencil_redo(ViewCall *call);

/* Commands. */
bool pencil_run_planner(ViewCall *call, Arguments arguments, Error *error);
bool pencil_run_pencil(ViewCall *call, Arguments arguments, Error *error);
bool pencil_run_erase(ViewCall *call, Arguments arguments, Error *error);
bool pencil_run_follow(ViewCall *call, Arguments arguments, Error *error);

/* For a refusal that may come of typing a plan without the pencil. */
Label pencil_offer(const ViewFrame *frame);
/* Whether there is a mark for tomorrow. */
bool pencil_can_follow(const ViewFrame *frame);
