/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A folder of its own for each test, as its home and its working folder. */
#pragma once

#include "base/text.h"

void sandbox_enter(void);
void sandbox_leave(void);

/* Makes folders as needed. */
void sandbox_write(const char *path, const char *contents);
/* Valid until the next call. A missing file reads as empty. */
const char *sandbox_read(const char *path);
/* The one path that matches a pattern, valid until the next call; nullptr unless there is just one.
 */
const char *sandbox_find(const char *pattern);
