/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whole runs of the program, as a person has them in line mode, on the sandbox's state folder. */
#pragma once

#include "support/sandbox.h"
#include "unit/fixtures.h"

#define ONLY_GAME "state/rainyard/games/*.game"

void copy_start(App *app);
/* Starts a copy, runs the commands and ends it. Returns all that they said. */
const char *copy_says(const char *commands);
/* Makes the editor a shell script, to which the draft is $1. */
void copy_set_editor(const char *script);
/* Makes writes beyond this size fail, as on a full disk; -1 lifts the limit. */
void copy_limit_files(long bytes);
