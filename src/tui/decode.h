/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a terminal's bytes into events. ncurses tells the parts of an escape sequence from keys by
 * time alone, so one that arrives in pieces, or that it does not know, comes out as keys. Here a
 * sequence ends where ECMA-48 says, however long that takes. */
#pragma once

#include "tui/event.h"

enum { BYTE_ESCAPE = 0x1B };

/* Returns how many bytes the first event takes, or 0 if its rest has yet to come. With `settled`,
 * nothing came for a while after these bytes, so an Esc at their end is the key. The bytes are
 * followed by a zero. */
size_t decode_event(const char *bytes, size_t count, bool settled, Event *event);
