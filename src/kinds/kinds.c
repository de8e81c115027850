/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "kinds/kinds.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/options.h"

const PuzzleKind *kind_named(const char *name, Error *error)
{
    const char **names = memory_new((size_t)kind_count, sizeof *names);
    for (int i = 0; i < kind_count; i++)
        names[i] = kinds[i]->name;
    const int found = choice_find(name, names, kind_count, error);
    free(names);
    return found < 0 ? nullptr : kinds[found];
}
