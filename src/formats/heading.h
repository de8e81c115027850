/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells a heading, such as "Sample Input" or "1243 Weather Forecast", from a row of data. A row
 * that might be mistyped data is not a heading: it is better refused than skipped. */
#pragma once

#include "base/rows.h"

/* Each is for a row that has a field, or else could not be `split` since it is not UTF-8. */

bool heading_is_row(const Rows *rows, bool split);
/* What may stand after the last data set: a heading, or the zero bytes that pad some files. */
bool heading_is_trailer(const Rows *rows, bool split);
