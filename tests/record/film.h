/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An animated GIF. {} with a file is an empty Film. */
#pragma once

#include <gd.h>

#include "base/map.h"

typedef struct {
    FILE *file;
    gdImagePtr held, written; /* the frame whose length is not known yet, and the one before it */
    double held_since;
    Map palette_places; /* by true colour */
} Film;

/* Shows the picture from `now` on. */
void film_add(Film *film, gdImagePtr picture, double now);
void film_end(Film *film, double now);
