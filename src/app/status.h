/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the game stands, in words. The screen and the line mode say the same things. */
#pragma once

#include "app/ui_state.h"

/* "par 4", "par ?" or "impossible". */
Label status_par(const Session *session);
/* Adds "Solved ..." or "Dead end ...", if the game is either. Returns the tone. */
Tone status_verdict(const Session *session, Text *text);
