/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Setting the user's games aside for a lesson, and bringing them back. */
#pragma once

#include "app/app.h"

void app_enter_lesson_sandbox(App *app);
void app_leave_lesson_sandbox(App *app);
