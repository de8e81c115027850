/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All text inside the program is UTF-8, whatever the user's locale says. */
#pragma once

#include <wchar.h>

#include "base/text.h"

constexpr wchar_t UTF8_INVALID = (wchar_t)-1;

/* Reads one character and steps past it. A byte that starts none gives UTF8_INVALID. */
wchar_t utf8_next(const char **string);
void utf8_add(Text *text, wchar_t character);

/* Columns that a character takes; -1 for one that could act on a terminal or reorder a line. */
int utf8_columns(wchar_t character);
/* Columns that a string takes, with one for each character that has to be replaced. */
int utf8_width(const char *string);
/* Adds `string` with such characters replaced by '?'. */
void utf8_add_harmless(Text *text, const char *string);
