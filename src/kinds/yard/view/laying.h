/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Laying a rail on the board, by typing or clicking its two ends. */
#pragma once

#include "kinds/yard/view/input.h"

/* The command "lay [END]". */
bool yard_lay(ViewCall *call, Arguments arguments, Error *error);
Response laying_take_key(ViewCall *call, const char *key, Error *error);
/* The end that has been chosen so far, or NO_END. */
End laying_first_end(const ViewFrame *frame);
