/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding commands, and running them. */
#pragma once

#include "command/groups.h"

/* Goes through all rows: start with nullptr, and stop at nullptr. */
const Command *command_after(const Command *command);
/* With `by_prefix`, a unique prefix is enough. The error names the nearest command. */
const Command *command_find(const char *name, bool by_prefix, Error *error);
/* The name of the screen or the kind where its keys hold; nullptr for everywhere. */
const char *command_scope(const Command *command);
void command_bind_defaults(KeyTable *keymap);

/* Each reports a failure through app_complain. */
void command_run(App *app, const char *line, Origin origin);
/* Runs what app_run_next has asked for, if anything. */
void command_run_next(App *app);
/* Answers the question that a command has asked. */
void command_answer(App *app, bool yes);
