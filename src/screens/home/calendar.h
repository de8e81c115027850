/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The calendar of dailies. */
#pragma once

#include "app/app.h"

/* Selects a day, or the last on offer if that is earlier. */
void calendar_open(App *app, int day);
