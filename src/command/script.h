/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files of commands: `run`, `source` and the configuration file. A line that is refused is
 * reported with its place. That ends the script, unless the line starts with a dash or is in the
 * configuration file. A line that ends with a backslash goes on on the next. */
#pragma once

#include "app/app.h"

/* Its lines come before any that are left of a script that is running. nullptr is standard input.
 */
bool script_open(App *app, const char *path, Error *error);
/* A lesson is a script that runs apart from the user's games. It is a file, or else built in. */
bool script_open_lesson(App *app, const char *name, Error *error);
/* Whether that names a built-in lesson, or a file that starts with a command. */
bool script_is_lesson(const char *name);

/* Goes back to the lesson's caption before, by running the lesson again as far as that. */
bool script_rewind(App *app, Error *error);
bool script_is_replaying(const App *app);

/* Runs one line. False if there was none. */
bool script_run_line(App *app);
/* On the screen, a script waits for a task, and for the player to have seen what it has shown. */
bool script_is_ready(const App *app);
/* Runs lines for a moment, while it is ready. */
void script_run_some(App *app);
/* Shows a caption. On the screen, a script that is running then waits for the player. */
void script_pause(App *app, const char *caption);
void script_close_all(App *app);

/* Runs the user's configuration file, if there is one, to its end. */
void script_configure(App *app);
