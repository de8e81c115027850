/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The home screen as plain text. Each puzzle has a line that starts with its name and two spaces,
 * from which bash completion takes the names. */
#pragma once

#include "session/session.h"

/* Finds the collection's pars, and waits for them. */
void listing_write(Session *session, Text *text);
