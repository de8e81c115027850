/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Readline 8.2 has commands that free memory twice, or go wrong in callback mode. Keys that are
 * bound to them, by default or by an inputrc, get safe ones instead. */
#pragma once

/* Call it once readline has read its inputrc. */
void readline_fixes_apply(void);
/* Call it after each read. A failed search can leave the caret inside a character, and vi's
 * commands the line's length wrong; the next command may then never end. */
void readline_fixes_mend_line(void);
