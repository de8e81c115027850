/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A string that grows, and the wording that many messages share. {} is an empty Text. */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

/* Never nullptr. Valid until the text next changes. */
[[gnu::returns_nonnull]]
const char *text_string(const Text *text);
void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t count);
[[gnu::format(printf, 2, 3)]]
void text_printf(Text *text, const char *format, ...);
[[gnu::format(printf, 2, 0)]]
void text_vprintf(Text *text, const char *format, va_list values);
void text_truncate(Text *text, size_t length);
void text_free(Text *text);

/* A new string, for the caller to free. */
[[gnu::format(printf, 1, 2), gnu::returns_nonnull]]
char *string_printf(const char *format, ...);
/* The first `character` in the string, or else its end. */
const char *string_until(const char *string, char character);
bool string_starts_with(const char *string, const char *prefix);
/* The edit distance of two words: letters added, dropped, changed or swapped. Case is ignored. */
int string_distance(const char *a, const char *b);

/* Adds what goes before item `index` in a list of `count`: nothing, ", " or " and ". */
void text_list_gap(Text *text, int index, int count);

static inline const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

/* A short string that is returned by value, so that it can stand in a printf call. */
typedef struct {
    char text[48];
} Label;

[[gnu::format(printf, 1, 2)]]
Label label_printf(const char *format, ...);
Label label_count(uint64_t count);       /* 1,940 */
Label label_short_count(uint64_t count); /* in four columns at most: 987, 12k, 1.2M */
Label label_bytes(uint64_t bytes);       /* 14 KiB */
Label label_seconds(double seconds);     /* 3.2 ms */
/* A user's word in quotes, cut short between characters if it is long. */
Label label_quoted(const char *word);
