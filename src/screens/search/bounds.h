/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kind's own solver at work: its two bounds on the answer, as they close. */
#pragma once

#include "app/app.h"

/* Solves the game's position afresh. Unless it is paused, the plan is played soon after. */
bool bounds_open(App *app, bool paused, Error *error);
