/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A month of dailies: under each day is the initial of each series that was played. */
#pragma once

#include "canvas/canvas.h"
#include "session/session.h"

typedef struct {
    int day; /* any in the month */
    int today;
    bool selects; /* `day` is marked, and a click goes to another */
} Month;

enum { MONTH_WIDTH_MIN = 35 };

/* The last day that a calendar offers. It is beyond today if the clock has been put back. */
int month_last_day(const Session *session, int today);
void month_draw(Canvas *canvas, Rect rect, const Session *session, Month month);
void month_add_legend(Text *text);
