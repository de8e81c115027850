/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What screens and kinds' views have in common: the standard keys, and the hints about them. */
#pragma once

#include "base/text.h"

/* What the arrows and their like ask for. Each screen and view gives them its own meaning. */
typedef enum {
    ACTION_NONE,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CYCLE,
    ACTION_CYCLE_BACK,
    ACTION_CHOOSE,
    ACTION_CANCEL,
    ACTION_PLAY,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_WHEEL_UP,
    ACTION_WHEEL_DOWN,
} Action;

/* What became of an action or a key. */
typedef enum {
    RESPONSE_IGNORED, /* it means nothing here, so it has its usual effect */
    RESPONSE_DONE,
    RESPONSE_REFUSED, /* the Error is set */
} Response;

static inline Response response_of(bool succeeded)
{
    return succeeded ? RESPONSE_DONE : RESPONSE_REFUSED;
}

/* One entry of the hint line. It names commands, and shows whichever keys run them. */
typedef struct {
    Label commands; /* parted by '|'; text in single quotes is shown as it is, as in "'1-3'" */
    Label label;
} Hint;

enum { HINTS_MAX = 24 };

/* The most useful first, since the last are dropped on a narrow screen. {} is an empty list. */
typedef struct {
    int count;
    Hint hints[HINTS_MAX];
    bool complete; /* set by a view that wants none of the board's hints after its own */
} Hints;

void hints_add(Hints *hints, const char *commands, const char *label);
