/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Choosing a yard move: by arrows, by typing, and by clicking. */
#pragma once

#include "kinds/yard/view/layout.h"
#include "puzzle/view.h"

/* The view's state. */
typedef struct {
    Label entry; /* a move that is being typed */
} YardInput;

void yard_hints(const ViewFrame *frame, Hints *hints);
Move yard_default_aim(const ViewFrame *frame);
Response yard_act(ViewCall *call, Action action, Error *error);
bool yard_type(ViewCall *call, char character, Error *error);
Response yard_take_key(ViewCall *call, const char *key, Error *error);
void yard_arrive(ViewCall *call);
/* A click on a car sets the cut there. A click on an end that the cut can go to plays it. */
void yard_place_hotspots(Canvas *canvas, const YardLayout *layout, const YardFrame *yard_frame);
