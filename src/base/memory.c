/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/memory.h"

#include <stdckdint.h>
#include <stdlib.h>
#include <string.h>

static void (*exhaustion_handler)(void);

void memory_on_exhaustion(void (*handler)(void))
{
    exhaustion_handler = handler;
}

static void *granted(void *block)
{
    if (block)
        return block;
    if (exhaustion_handler)
        exhaustion_handler();
    abort();
}

void *memory_new(size_t count, size_t size)
{
    return granted(calloc(count ? count : 1, size ? size : 1));
}

void *memory_unset(size_t count, size_t size)
{
    size_t bytes;
    return granted(ckd_mul(&bytes, count, size) ? nullptr : malloc(bytes ? bytes : 1));
}

void *memory_copy(const void *source, size_t size)
{
    return memcpy(granted(malloc(size)), source, size);
}

char *memory_string(const char *string)
{
    return granted(strdup(string));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed > *capacity * 2 ? needed + 8 : *capacity * 2 + 8;
    size_t bytes;
    return granted(ckd_mul(&bytes, *capacity, size) ? nullptr : realloc(items, bytes));
}
