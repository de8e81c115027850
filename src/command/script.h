/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files of commands: `run`, `source` and the configuration file. A line that is refused is
 * reported with its place. That ends the script, unless the line starts with a dash or is in the
 * configuration file. */
#pragma once

#include "app/app.h"

/* Its lines come before any that are left of a script that is running. NULL is standard input. */
bool script_open(App *app, const char *path, Error *error);
/* Runs one line. False if there was none. */
bool script_run_line(App *app);
/* On the screen, a script waits for a task, and for the player to have seen what it has shown. */
bool script_is_ready(const App *app);
/* Runs lines for a moment, while it is ready. */
void script_run_some(App *app);
void script_close_all(App *app);

/* Runs the user's configuration file, if there is one, to its end. */
void script_configure(App *app);
