/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every search on one puzzle, as a table with bars that fills in as each one ends. */
#pragma once

#include "app/app.h"

/* Gives each search up to `seconds`. */
bool compare_open(App *app, double seconds, Error *error);
