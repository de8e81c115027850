/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the keys and the mouse are at work on, and the cursor that goes with it. */
#pragma once

#include "kinds/weather/view/marks.h"

typedef enum {
    MODE_MOVING,     /* the cloud */
    MODE_PENCILLING, /* marks */
    MODE_AMENDING,   /* festivals */
} WeatherMode;

typedef struct {
    WeatherMode mode;
    int day;     /* of the cursor, unless moving */
    Cloud cloud; /* while pencilling */
    int area;    /* while amending */
} WeatherInput;

/* The view's state. */
typedef struct {
    WeatherInput input;
    MarkHistory history;
} WeatherState;

static inline WeatherState *weather_state(const ViewCall *call)
{
    return call->state;
}

/* A plan being played, an explanation, or the move that a hint or a review points at. */
static inline bool has_something_to_show(const ViewFrame *frame)
{
    return frame->playing || frame->has_aim || frame->explanation->text.length > 0;
}

/* The pencil is laid aside while the board has something else to show. */
static inline WeatherInput weather_input(const ViewFrame *frame)
{
    WeatherInput input = ((const WeatherState *)frame->state)->input;
    if (frame->playing || (input.mode == MODE_PENCILLING && has_something_to_show(frame)))
        input.mode = MODE_MOVING;
    return input;
}

/* Where a festival may be added or cancelled. A repair can only cancel, and take that back. */
static inline Areas amendable_areas(const ViewFrame *frame, int day)
{
    return frame->original ? weather_of(frame->original)->festivals[day] : UINT16_MAX;
}

/* The festivals that a repair has cancelled. */
static inline Areas cancelled_areas(const ViewFrame *frame, int day)
{
    return frame->original
               ? (Areas)(amendable_areas(frame, day) & ~weather_of(frame->puzzle)->festivals[day])
               : 0;
}
