/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Canvases as a film in asciicast v2, the format that asciinema plays. */
#pragma once

#include "canvas/canvas.h"

/* {} is an Asciicast with no frames. */
typedef struct {
    Text text;
    Canvas shown;
} Asciicast;

/* The first frame sets the size, and writes the header with the title. Times must not go back. */
void asciicast_add_frame(Asciicast *cast, const Canvas *canvas, double seconds, const char *title);
/* Holds the last frame until then, and leaves the cursor below it. */
void asciicast_end(Asciicast *cast, double seconds);
void asciicast_free(Asciicast *cast);
