/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What could come next on a command line. */
#pragma once

#include "app/command.h"

/* The words that start with `word`, after the text `before` it. */
Completions complete_word(const App *app, const char *before, const char *word);
/* For a row's `complete`: every command's name. */
void complete_commands(Completions *completions);
