/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Settings and keys that the user has changed by hand, from one start to the next. */
#pragma once

#include "app/app.h"

/* Call this once, after the configuration file has run. */
void remembered_apply(App *app);
/* Keeps what keymap_bind has been given. */
void remembered_keep_key(App *app, const char *key, const char *command, const char *scope);
