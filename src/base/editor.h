/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's text editor. */
#pragma once

#include "base/error.h"

/* Opens a file in $VISUAL or $EDITOR, on this terminal, and waits. */
bool editor_run(const char *path, Error *error);
