/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the parts of the search screen go. */
#pragma once

#include "screens/search/lab.h"

void lab_draw(const Lab *lab, Canvas *canvas, Rect body, const Frame *frame);
/* Whether it shows the search from afar, on a screen of the present size. */
bool lab_is_zoomed_out(const Lab *lab, const Frame *frame);
/* What the marks in the picture mean. */
void lab_write_key(const Lab *lab, const Frame *frame, Text *text);
