/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the win at the cursor comes to. */
#pragma once

#include "game/score.h"
#include "session/session.h"

typedef struct {
    int score, par; /* in moves; for a repair, in changes. Par may be PAR_UNKNOWN */
    Credit credit;
    int stars; /* none for someone else's win */
} Result;

Result result_of(const Session *session);
/* Whether it took more moves than it need have, and they count. */
bool result_is_worth_review(const Session *session);
/* Adds the stars, the player's progress and what to do next, as lines for a person to read. */
void result_write(const Session *session, Text *text);

/* Each adds one half of what is shared. The line names the puzzle, and tells how the game has gone
 * if the player has won it. The code is that of the puzzle as it was set; some kinds have none. */
void result_add_line(const Session *session, Text *text);
bool result_add_code(const Session *session, Text *text);
