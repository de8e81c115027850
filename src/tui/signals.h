/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Signals, noted so that the event loop can take them in its own time. */
#pragma once

/* Call this before ncurses starts, or it installs handlers of its own that exit at once. */
bool signals_catch(void);
/* Readable from when one comes until signals_acknowledge. */
int signals_descriptor(void);
void signals_acknowledge(void);
/* Whether this one has come since it was last taken. */
bool signals_take(int number);
/* One that has come, and that asks the program to end; or 0. */
int signals_ending(void);
/* Does what the signal would have done had it not been caught: stops the process, or ends it. */
void signals_obey(int number);
/* While another program has the terminal, Ctrl-Z stops both, and Ctrl-C is not meant for us. */
void signals_share_terminal(bool shared);
