/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A page of text, over whatever screen is open. */
#pragma once

#include "app/app.h"

/* Takes the text over, and leaves it empty. With no full screen, it is printed. */
void page_show(App *app, const char *title, Text *text);
