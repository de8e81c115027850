/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the full-screen prompt and the line mode share: readline's set-up, completion and history.
 */
#pragma once

#include "app/app.h"

/* Before readline's first use. */
void line_editor_start(App *app);
/* Replaces readline's history with the file's, which other copies may have added to. */
void line_editor_recall(void);
void line_editor_remember(const char *line);
/* Frees what readline would otherwise hold to the end. */
void line_editor_stop(void);
