/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The yard's picture: tracks, rails, cars and goals. */
#pragma once

#include "kinds/yard/explain.h"
#include "kinds/yard/view/rails.h"

/* Where everything lies. */
typedef struct {
    const Yard *yard;
    RailPlan plan;
    bool all_rails; /* else each end lists the ends that it leads to */
    int list_width;
    bool large;
    int car_width;
    int first_x; /* of the first slot for a car */
    int slots;
    int home_slot; /* where a train starts; the slots before it are for cars that arrive */
} YardLayout;

/* What the picture shows. */
typedef struct {
    Position position;
    bool has_move;
    Shunt shunt; /* selected, or under way */
    bool moving;
    double share;               /* of the way, while it is moving */
    const YardReasons *reasons; /* or NULL */
} YardFrame;

YardLayout yard_layout_lay_out(Rect rect, const Yard *yard, const YardFrame *yard_frame);
/* Tracks alone, for a space too small for rails. */
YardLayout yard_layout_lay_out_bare(Rect rect, const Yard *yard, bool with_goals);
void yard_layout_draw(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame);

/* The cells of a car in a slot. */
Rect yard_layout_slot(const YardLayout *layout, int line, int slot);
/* The slot of a line's first car: further east than usual when arriving cars need the room. */
int yard_layout_first_slot(const YardLayout *layout, const YardFrame *yard_frame, int line);

typedef enum {
    CAR_STYLE_STANDING,
    CAR_STYLE_WESTBOUND,
    CAR_STYLE_EASTBOUND,
    CAR_STYLE_GHOST
} CarStyle;

/* `at` is the car's west end, on its track. */
void yard_layout_draw_car(Canvas *canvas, const YardLayout *layout, Point at, Car car,
                          CarStyle car_style);
/* The cars of a move that is under way, and the two trains that it changes. */
void yard_layout_draw_run(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame);
