/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ASCII that typed and pasted characters stand for. Commas, semicolons, double quotes and odd
 * or invisible spaces are spaces; typographic dashes are '-'; full-width characters, and the
 * digits of other scripts, are their ASCII forms. */
#pragma once

#include <limits.h>
#include <wchar.h>

/* The ASCII characters that stand for a space. */
static inline bool plain_is_separator(char character)
{
    static const bool separators[UCHAR_MAX + 1] = {[','] = true,  [';'] = true,  ['"'] = true,
                                                   ['\t'] = true, ['\f'] = true, ['\v'] = true};
    return separators[(unsigned char)character];
}

/* 0 for a character beyond ASCII that only stands for itself. */
char plain_character(wchar_t character);
/* Never lengthens the string, so it works in place. */
void plain_string(char *string);
