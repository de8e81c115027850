/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Takes the place of src/kinds/list.c, to add a kind that src/ knows nothing of. */
#include "kinds/kinds.h"

extern const PuzzleKind weather_kind, yard_kind, jugs_kind;

const PuzzleKind *const kinds[] = {&weather_kind, &yard_kind, &jugs_kind};
const int kind_count = sizeof kinds / sizeof kinds[0];
