/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Selecting a move with the arrow keys. */
#pragma once

#include "kinds/yard/view/input.h"

/* Where the last move left off. */
Move yard_default_aim(const ViewFrame *frame);
Response yard_act(ViewCall *call, Action action, Error *error);
