/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Release 1.0.0 cannot read today's saved games. If it is run again after an upgrade, it saves its
 * own beside them, under names that end in .v1. */
#pragma once

#include "store/journal.h"

/* Adds the moves of such a file to the game and saves them, if there are any that have not been
 * added before. The file stays as it is, for that release to go on with. */
bool older_game_merge(Journal *journal, Text *notice, Error *error);

/* Whether that puzzle's usual file is of format 1, so this release has never opened it. */
bool older_game_is_unopened(uint64_t fingerprint);
/* Whether that release may be the last to have opened the puzzle. */
bool older_game_exists(uint64_t fingerprint);
