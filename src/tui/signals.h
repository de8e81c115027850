/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Signals, turned into bytes in a pipe so that the event loop can take them in its own time. */
#pragma once

/* Call this before ncurses starts, or it installs handlers of its own that exit at once. */
void signals_catch(void);
/* Readable when one has come. */
int signals_descriptor(void);
/* The next that has come, or 0. */
int signals_take(void);
/* Does what the signal would have done had it not been caught: stops the process, or ends it. */
void signals_obey(int number);
