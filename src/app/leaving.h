/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What becomes of work that the state folder would not take, when the program ends. */
#pragma once

#include "app/app.h"

/* Quits, unless there is unsaved work: then it offers a folder for that. Name one to use it. */
bool leaving_quit(App *app, const char *folder, Error *error);
/* For every way out. Work that is still unsaved, and that the user has not given up, is written
 * wherever it can be. Adds to `parting_words`, and returns false if work is lost. */
bool leaving_finish(App *app);
