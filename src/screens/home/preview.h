/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A look at an item before it is chosen: its puzzle, or what a folder holds. */
#pragma once

#include "canvas/canvas.h"
#include "screens/home/menu.h"

/* {} shows nothing. It must not be moved while it shows something. */
typedef struct {
    bool is_set;
    Item item;
    Menu contents;  /* of a folder; its `today` is set for any item */
    Puzzle *puzzle; /* nullptr while it is being made, and if there is none */
    uint64_t fingerprint;
    Job *job;
} Preview;

/* Turns to an item, unless it shows that already, and finds the pars that are missing. */
void preview_update(Preview *preview, Session *session, Item item, int today);
void preview_clear(Preview *preview);
void preview_draw(const Preview *preview, Canvas *canvas, Rect rect, const Session *session);
