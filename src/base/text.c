/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

/* Lengthens the text by `count` bytes, and returns them to be filled. */
static char *extend(Text *text, size_t count)
{
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + count + 1, 1);
    text->length += count;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - count;
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_bytes(Text *text, const char *bytes, size_t count)
{
    memcpy(extend(text, count), bytes, count);
}

void text_vprintf(Text *text, const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    const int length = vsnprintf(nullptr, 0, format, again);
    va_end(again);
    if (length >= 0)
        vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, values);
}

void text_printf(Text *text, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_vprintf(text, format, values);
    va_end(values);
}

void text_truncate(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){};
}

char *string_printf(const char *format, ...)
{
    Text text = {};
    extend(&text, 0);
    va_list values;
    va_start(values, format);
    text_vprintf(&text, format, values);
    va_end(values);
    return text.bytes;
}

const char *string_until(const char *string, char character)
{
    return string + strcspn(string, (const char[]){character, '\0'});
}

bool string_starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

void text_list_gap(Text *text, int index, int count)
{
    if (index > 0)
        text_add(text, index == count - 1 ? " and " : ", ");
}

Label label_printf(const char *format, ...)
{
    Label label;
    va_list values;
    va_start(values, format);
    vsnprintf(label.text, sizeof label.text, format, values);
    va_end(values);
    return label;
}

Label label_count(uint64_t count)
{
    if (count < 1000)
        return label_printf("%" PRIu64, count);
    return label_printf("%s,%03" PRIu64, label_count(count / 1000).text, count % 1000);
}

Label label_short_count(uint64_t count)
{
    if (count < 1000)
        return label_printf("%" PRIu64, count);
    const double scaled = (double)count / (count < 999500 ? 1e3 : 1e6);
    return label_printf("%.*f%c", scaled < 9.95, scaled, count < 999500 ? 'k' : 'M');
}

Label label_bytes(uint64_t bytes)
{
    static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB"};
    double size = (double)bytes;
    size_t unit = 0;
    for (; size >= 1024 && unit + 1 < COUNT_OF(units); unit++)
        size /= 1024;
    return label_printf("%.*g %s", size < 10 ? 2 : size < 100 ? 3 : 4, size, units[unit]);
}

Label label_seconds(double seconds)
{
    if (seconds >= 1)
        return label_printf("%.2f s", seconds);
    return label_printf("%.*f ms", seconds < 0.01 ? 2 : 0, seconds * 1000);
}

Label label_quoted(const char *word)
{
    enum { SHOWN_BYTES = 36 };
    const char *end = word + strnlen(word, SHOWN_BYTES);
    for (int i = 0; i < 3 && (*end & 0xC0) == 0x80; i++) /* the rest of a character */
        end++;
    return label_printf("'%.*s%s'", (int)(end - word), word, *end ? "..." : "");
}

int string_distance(const char *a, const char *b)
{
    enum { COMPARED_BYTES = 24 };
    const int rows = (int)strnlen(a, COMPARED_BYTES);
    const int columns = (int)strnlen(b, COMPARED_BYTES);
    int cost[COMPARED_BYTES + 1][COMPARED_BYTES + 1] = {};
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            cost[i][j] = i + j;
            if (i > 0 && j > 0)
                cost[i][j] = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                                     cost[i - 1][j - 1] + ((a[i - 1] | ' ') != (b[j - 1] | ' ')));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}
