/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one list of kinds. It has a file to itself, so that a test can link another in its place. */
#include "kinds/kinds.h"

#define EACH_KIND(KIND) \
    KIND(weather_kind)  \
    KIND(yard_kind)

#define DECLARE(kind) extern const PuzzleKind kind;
#define LIST(kind) &(kind),

EACH_KIND(DECLARE)

const PuzzleKind *const kinds[] = {EACH_KIND(LIST)};
const int kind_count = sizeof kinds / sizeof kinds[0];
