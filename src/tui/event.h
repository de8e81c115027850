/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the user did at the terminal. */
#pragma once

#include "canvas/canvas.h"

typedef enum {
    EVENT_NONE, /* bytes that mean nothing here */
    EVENT_KEY,
    EVENT_PASTE,
    EVENT_CLICK,
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_WHEEL_UP,
    EVENT_WHEEL_DOWN,
    EVENT_CURSOR, /* the terminal's answer to where its cursor is */
} EventType;

typedef struct {
    EventType type;
    Label name;  /* of a key, as the keymap has them; empty for one that it has none for */
    Label bytes; /* the same key as readline knows it */
    bool alt;    /* an Esc came just before it */
    Point at;    /* of the mouse or the cursor */
    Text pasted; /* for the caller to free */
} Event;
