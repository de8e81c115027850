/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "puzzle/packing.h"

#include <limits.h>

#include "base/number.h"

static int place_in_byte(size_t bit)
{
    return CHAR_BIT - 1 - (int)(bit % CHAR_BIT);
}

void bits_add(Bits *bits, uint32_t value, int width)
{
    for (; width > 0; width--, bits->count++) {
        if (bits->count % CHAR_BIT == 0)
            text_add_bytes(&bits->bytes, "", 1);
        unsigned char *byte = (unsigned char *)&bits->bytes.bytes[bits->count / CHAR_BIT];
        *byte |= (unsigned char)(has_bit(value, width - 1) << place_in_byte(bits->count));
    }
}

uint32_t bits_take(Bits *bits, int width)
{
    const unsigned char *bytes = (const unsigned char *)bits->bytes.bytes;
    uint32_t value = 0;
    for (; width > 0; width--, bits->next++)
        value = value << 1 | (bits->next < bits->count &&
                              has_bit(bytes[bits->next / CHAR_BIT], place_in_byte(bits->next)));
    return value;
}

void bits_free(Bits *bits)
{
    text_free(&bits->bytes);
    *bits = (Bits){};
}
