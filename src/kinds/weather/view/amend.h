/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The mode in which keys and clicks add and cancel festivals. */
#pragma once

#include "puzzle/view.h"

Response amend_act(ViewCall *call, Action action, Error *error);
void amend_add_hints(const ViewFrame *frame, Hints *hints);
/* Keeps the cursor on a festival of its day, while only those can be changed. */
void amend_settle(ViewCall *call);
bool amend_run(ViewCall *call, Arguments arguments, Error *error);
