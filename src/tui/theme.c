/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tui/theme.h"

enum { DEFAULT = -1 };
bool theme_start(void)
{
    return has_colors() && start_color() == OK && use_default_colors() == OK && COLORS >= 8;
}

static int number_of(Color color)
{
    return COLORS == 256 ? color_of_256(color) : color_of_8(color);
}

void theme_apply(Style style, bool color, attr_t *attributes, short *pair)
{
    *attributes = style.bold ? A_BOLD : A_NORMAL;
    *pair = 0;
    if (style.ink == COLOR_DIM && (!color || number_of(COLOR_DIM) == DEFAULT))
        *attributes |= A_DIM;
    if (!color && style.inverse)
        *attributes |= A_REVERSE;
    if (!color || (number_of(style.ink) == DEFAULT && number_of(style.paper) == DEFAULT))
        return;
    const int found = alloc_pair(number_of(style.ink), number_of(style.paper));
    *pair = (short)(found > 0 ? found : 0);
}
