/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the terminal sends, as events. */
#pragma once

#include "canvas/canvas.h"

typedef enum { EVENT_KEY, EVENT_PASTE, EVENT_CLICK, EVENT_WHEEL_UP, EVENT_WHEEL_DOWN } EventType;

typedef struct {
    EventType type;
    Label name;  /* of a key, as the keymap has them; empty for one that it has none for */
    Label bytes; /* the same key as readline knows it */
    bool alt;    /* an Esc came just before it */
    Point at;    /* of a click */
    Text pasted; /* for the caller to free */
} Event;

/* After the terminal has started. */
void input_start(void);
/* False once nothing is waiting. ncurses holds bytes that poll cannot see, so call it until then.
 */
bool input_next(Event *event);
