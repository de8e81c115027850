/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files of commands: `run`, `source` and the configuration file. A line that fails is reported
 * with its place, and the rest still run. */
#pragma once

#include "command/app.h"

/* Its lines come before any that are left of a script that is running. NULL is standard input. */
bool script_open(App *app, const char *path, Error *error);
/* Runs one line. False if there was none. */
bool script_run_line(App *app);
/* On the screen, a script waits for a task, and for the player to have seen what it has shown. */
bool script_is_ready(const App *app);
/* Runs lines for a moment, while it is ready. */
void script_run_some(App *app);
void script_close_all(App *app);
/* Puts "FILE:LINE: " before the message, if a script is running. */
void script_locate(const App *app, Error *error);

/* Runs the user's configuration file, if there is one, to its end. */
void script_configure(App *app);
