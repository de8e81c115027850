/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the game stands, in words. The screen and the line mode say the same things. */
#pragma once

#include "app/ui_state.h"

/* "par 4", "par 9 to 12", "par ?" or "impossible". */
Label status_par(const Session *session);
/* What the player is scored against: that, or in a repair, such as "1 cancelled · fewest 2". */
Label status_target(const Session *session);
/* Adds "Solved ..." or "Dead end ...", if the game is either. Returns the tone. */
Tone status_verdict(const Session *session, Text *text);
/* Adds a sentence on how a repair stands, if one is under way. */
void status_repair(const Session *session, Text *text);
/* Adds those two, each as a line. */
void status_write(const Session *session, Text *text);
/* Whether the attempt is still under way, and can no longer be won unaided. */
bool status_is_helped(const Session *session);
