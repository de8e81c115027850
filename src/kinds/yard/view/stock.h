/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Drawing the rolling stock, from the side, at any size. */
#pragma once

#include "canvas/canvas.h"

typedef enum {
    CAR_STANDING,
    CAR_WESTBOUND, /* selected to leave that way */
    CAR_EASTBOUND,
    CAR_ARRIVING, /* an outline of where it would stand */
    CAR_STRANDED,
} CarState;

typedef enum { WAGON_VAN, WAGON_TANK, WAGON_HOPPER, WAGON_COACH, WAGON_TIMBER, WAGON_FLAT } Wagon;

typedef struct {
    char letter;
    Color color;
    Wagon wagon;
    CarState state;
} CarLook;

/* The last row of `rect` is the rail. */
void stock_draw_car(Canvas *canvas, Rect rect, CarLook look);
void stock_draw_engine(Canvas *canvas, Rect rect, bool faces_east);
