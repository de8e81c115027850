/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/plain.h"

#include "base/memory.h"
#include "base/utf8.h"

typedef struct {
    wchar_t first, last;
    char plain; /* of them all; for '0' and '!', of the first, and the others follow in order */
} Range;

static const Range ranges[] = {
    {0x00A0, 0x00A0, ' '}, /* no-break space */
    {0x0660, 0x0669, '0'}, /* Arabic */
    {0x06F0, 0x06F9, '0'}, /* Persian */
    {0x0966, 0x096F, '0'}, /* Devanagari */
    {0x09E6, 0x09EF, '0'}, /* Bengali */
    {0x0E50, 0x0E59, '0'}, /* Thai */
    {0x2000, 0x200F, ' '}, /* spaces of fixed width or none, and direction marks */
    {0x2010, 0x2015, '-'}, /* hyphens and dashes */
    {0x201C, 0x201D, ' '}, /* curly quotes */
    {0x202F, 0x202F, ' '}, /* narrow no-break space */
    {0x205F, 0x2060, ' '}, /* mathematical space, word joiner */
    {0x2212, 0x2212, '-'}, /* minus */
    {0x3000, 0x3001, ' '}, /* ideographic space and comma */
    {0x30FC, 0x30FC, '-'}, /* what the minus key gives in Japanese */
    {0xFEFF, 0xFEFF, ' '}, /* byte order mark */
    {0xFF01, 0xFF5E, '!'}, /* full-width ASCII */
};

static char plain_ascii(char character)
{
    return (char)(plain_is_separator(character) ? ' ' : character);
}

char plain_character(wchar_t character)
{
    if (character != UTF8_INVALID && character < 0x80)
        return plain_ascii((char)character);
    for (const Range *range = ranges; range < ranges + COUNT_OF(ranges); range++)
        if (character >= range->first && character <= range->last) {
            const bool in_order = range->plain == '0' || range->plain == '!';
            return plain_ascii((char)(range->plain + (in_order ? character - range->first : 0)));
        }
    return 0;
}

void plain_string(char *string)
{
    for (const char *next = string; *next;) {
        if ((unsigned char)*next < 0x80) {
            *string++ = plain_ascii(*next++);
            continue;
        }
        const char *start = next;
        const char plain = plain_character(utf8_next(&next));
        if (plain)
            *string++ = plain;
        while (!plain && start < next)
            *string++ = *start++;
    }
    *string = '\0';
}
