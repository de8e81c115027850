/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running a lesson apart from the user's games. Between these two, every puzzle opens fresh and
 * nothing is stored or recorded. */
#pragma once

#include "session/session.h"

void session_enter_lesson_sandbox(Session *session);
/* Frees the lesson's games, and puts back the settings and the game of before, which may be none.
 * It does nothing if no lesson is running. */
void session_leave_lesson_sandbox(Session *session);
