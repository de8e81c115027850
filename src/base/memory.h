/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Allocation for the program's own small needs. These never return nullptr: with no room for a
 * string there is nothing useful left to do. Searches, which may well run out, use a Budget. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The handler ends the program. It may run on any thread, and must allocate nothing. */
void memory_on_exhaustion(void (*handler)(void));

/* Zeroed room for `count` items. */
[[gnu::returns_nonnull]]
void *memory_new(size_t count, size_t size);
/* The same but not zeroed, for a large block of which little may be used. */
[[gnu::returns_nonnull]]
void *memory_unset(size_t count, size_t size);
[[gnu::returns_nonnull]]
void *memory_copy(const void *source, size_t size);
[[gnu::returns_nonnull]]
char *memory_string(const char *string);

/* Returns `items` with room for `needed`, doubling so that appending takes constant time. */
[[gnu::returns_nonnull]]
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);
