/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells a heading, such as "Sample Input" or "1243 Weather Forecast", from a row of data. A row
 * that might be mistyped data is not a heading: it is better refused than skipped. */
#pragma once

#include "base/rows.h"

/* For a row that has been split, and has a field. */
bool heading_is_row(const Rows *rows);
/* For a row that could not be split, since it is not UTF-8. */
bool heading_is_undecoded_row(const Rows *rows);
