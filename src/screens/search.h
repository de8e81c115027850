/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A textbook search, live. */
#pragma once

#include "screens/board.h"

void search_draw(Canvas *canvas, Rect rect, const Frame *frame);
/* For the title bar: "running · 200 states/s". */
Label search_status(const Watch *watch);
