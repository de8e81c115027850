/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The help, which is made from the kinds' rules, the command table and the settings. */
#pragma once

#include "app/app.h"

void help_write_settings(const App *app, Text *text);
