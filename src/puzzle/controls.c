/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "puzzle/controls.h"

void hints_add(Hints *hints, const char *commands, const char *label)
{
    if (hints->count < HINTS_MAX)
        hints->hints[hints->count++] =
            (Hint){label_printf("%s", commands), label_printf("%s", label)};
}
