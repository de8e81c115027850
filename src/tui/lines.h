/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The line mode's prompt: plain readline, on a terminal that it has to itself. */
#pragma once

#include "app/app.h"

void lines_start(App *app);
/* The next line, for the caller to free; nullptr at the end of input. Ctrl-C starts it again. */
char *lines_read(void);
/* The signal that ended the input, or 0. */
int lines_ending(void);
void lines_stop(void);
