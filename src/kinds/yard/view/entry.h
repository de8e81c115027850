/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Typing a move: in full, as 1e30w, or where there is a locomotive in two keys. Those are the
 * siding that it runs into, and how many cars it comes out with. */
#pragma once

#include "kinds/yard/view/input.h"

bool yard_type(ViewCall *call, char character, Error *error);
Response yard_take_key(ViewCall *call, const char *key, Error *error);

/* The end of the siding whose number is all that has been typed, or NO_END. */
End entry_siding(const ViewFrame *frame);
/* The trip into a siding from which the locomotive comes out with `count` cars. */
Shunt entry_trip(const ViewFrame *frame, End siding, int count);
