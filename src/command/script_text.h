/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a script's rows become commands. */
#pragma once

#include "base/rows.h"

/* Reads on to the first row that is no remark. */
bool script_text_starts_with_command(Rows *rows);

/* Each is about the current row. */

/* Whether it is blank or a comment. */
bool script_text_is_remark(const Rows *rows);
/* Whether it starts with the dash that lets its command fail. */
bool script_text_has_dash(const Rows *rows);
/* Adds it to an empty text, with the rows that continue it and without that dash. */
bool script_text_read_command(Rows *rows, Text *command, Error *error);
