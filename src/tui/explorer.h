/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The full-screen front end. */
#pragma once

#include "app/app.h"

/* Runs until the player quits or the terminal goes. A game must be open. Sets `ending` to the
 * signal that ended it, or 0: raise it once the app has been freed. */
bool explorer_run(App *app, int *ending, Error *error);
