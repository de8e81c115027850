/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/heading.h"

#include <string.h>

enum { WORD_LETTERS = 3, DATE_BYTES = 8 };

typedef struct {
    bool has_word;   /* of ASCII letters */
    bool has_script; /* anything beyond ASCII */
    int lone_digits; /* as in "0" or "1W", of which data is made, but not "a1" or "12" */
} Contents;

/* The tests of <ctype.h> would depend on the locale. */
static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static bool is_letter(char character)
{
    return (character | ' ') >= 'a' && (character | ' ') <= 'z';
}

static void survey(const char *string, Contents *contents)
{
    int letters = 0;
    for (const char *at = string; *at; at++) {
        const bool starts = letters == 0 && (at == string || !is_digit(at[-1]));
        contents->lone_digits += starts && is_digit(*at) && !is_digit(at[1]);
        letters = is_letter(*at) ? letters + 1 : 0;
        contents->has_word |= letters >= WORD_LETTERS;
        contents->has_script |= (unsigned char)*at >= 0x80;
    }
}

static bool is_split_heading(const Rows *rows)
{
    Contents contents = {};
    for (int i = 0; i < rows->field_count && i < ROW_FIELDS_MAX; i++)
        survey(rows->fields[i], &contents);
    const char *first = rows->fields[0];
    const bool like_data = contents.lone_digits >= 2;
    if (!is_digit(first[0]))
        return contents.has_word || contents.has_script || !like_data;
    const bool is_date = strlen(first) >= DATE_BYTES && strpbrk(first, "-/.");
    return is_date || ((contents.has_word || contents.has_script) && !like_data);
}

/* Other bytes prove nothing here: they could be the digits of some other encoding. */
static bool is_undecoded_heading(const Rows *rows)
{
    Contents contents = {};
    survey(rows->row, &contents);
    return strlen(rows->row) == rows->length && contents.has_word && contents.lone_digits < 2;
}

bool heading_is_row(const Rows *rows, bool split)
{
    return split ? is_split_heading(rows) : is_undecoded_heading(rows);
}

bool heading_is_trailer(const Rows *rows, bool split)
{
    return heading_is_row(rows, split) || (!split && rows->row[0] == '\0');
}
