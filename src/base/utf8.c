/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/utf8.h"

#include <limits.h>
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"

static locale_t utf8_locale;

static void load_locale(void)
{
    utf8_locale = newlocale(LC_CTYPE_MASK, PLATFORM_UTF8_LOCALE, (locale_t)0);
}

/* Switches this thread to UTF-8, and returns the locale to go back to. */
static locale_t enter_utf8(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_locale);
    return uselocale(utf8_locale);
}

wchar_t utf8_next(const char **string)
{
    if ((unsigned char)**string < 0x80)
        return (unsigned char)*(*string)++;
    wchar_t character = 0;
    const locale_t before = enter_utf8();
    const size_t used = mbrtowc(&character, *string, strnlen(*string, 4), &(mbstate_t){});
    uselocale(before);
    *string += used <= 4 ? used : 1;
    return used <= 4 ? character : UTF8_INVALID;
}

void utf8_add(Text *text, wchar_t character)
{
    char bytes[MB_LEN_MAX];
    const locale_t before = enter_utf8();
    const size_t used = wcrtomb(bytes, character, &(mbstate_t){});
    uselocale(before);
    if (used <= sizeof bytes)
        text_add_bytes(text, bytes, used);
}

static bool overrides_direction(wchar_t character)
{
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

int utf8_columns(wchar_t character)
{
    if (character >= ' ' && character <= '~')
        return 1;
    if (character == 0 || character == UTF8_INVALID || overrides_direction(character))
        return -1;
    const locale_t before = enter_utf8();
    const int columns = wcwidth(character);
    uselocale(before);
    return columns;
}

int utf8_width(const char *string)
{
    int width = 0;
    while (*string)
        width += abs(utf8_columns(utf8_next(&string)));
    return width;
}

void utf8_add_harmless(Text *text, const char *string)
{
    while (*string) {
        const char *start = string;
        if (utf8_columns(utf8_next(&string)) < 0)
            text_add(text, "?");
        else
            text_add_bytes(text, start, (size_t)(string - start));
    }
}
