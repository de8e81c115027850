/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The mouse, as gestures on a canvas's hotspots. */
#pragma once

#include "tui/event.h"

/* {} is a mouse with no button down. */
typedef struct {
    bool down, dragged;
    Point at;
} Pointer;

/* The command that a mouse event stands for, valid while the canvas is; or nullptr. */
const char *pointer_take(Pointer *pointer, const Canvas *canvas, const Event *event);
