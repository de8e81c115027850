/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The changes that are not moves: edits, titles and prunes. Each can be undone and redone. */
#pragma once

#include "session/session.h"

/* Each goes on in a changed copy of the puzzle, which it takes over, with the moves that still
 * hold. After a small edit, such as one festival, the copy is listed as the user's own until it is
 * changed again without having been played. A rewritten one stays, with any new title and note. */
void session_edit(Session *session, Puzzle *changed);
void session_rewrite(Session *session, Puzzle *changed);
/* Gives the puzzle the title and note of another. */
void session_retitle(Session *session, const Puzzle *titled);
/* Removes the cursor's node, which is not the root, and all after it. Returns how many went. */
size_t session_prune(Session *session);

/* The change that undo or redo is meant for, as things stand; nullptr if it is meant for a move. */
const Revision *session_to_undo(const Session *session);
const Revision *session_to_redo(const Session *session);
/* Each needs such a change. */
void session_undo(Session *session);
void session_redo(Session *session);
